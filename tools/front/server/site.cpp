#include "tools/front/server/site.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "tools/api/questions.hpp"
#include "tools/api/routes.hpp"
#include "tools/front/encoding.hpp"
#include "tools/front/server/web_files.hpp"

namespace teeko {
namespace {

namespace ip = boost::asio::ip;

bool is_loopback(const ip::address& address) {
  if (address.is_v6() && address.to_v6().is_v4_mapped())
    return ip::make_address_v4(ip::v4_mapped, address.to_v6()).is_loopback();
  return address.is_loopback();
}

bool names_loopback(const std::string& name) {
  boost::system::error_code no_address;
  const auto address = ip::make_address(name, no_address);
  return no_address ? name == "localhost" : is_loopback(address);
}

std::string host_name(const std::string& header) {
  return header.starts_with('[') ? header.substr(1, header.find(']') - 1)
                                 : header.substr(0, header.find(':'));
}

// Boost.URL does this from version 1.81, which Debian 12 does not have.
std::string percent_decoded(std::string_view text) {
  std::string plain;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const auto digits = text.substr(i + 1, 2);
    unsigned char byte = 0;
    const bool escape =
        text[i] == '%' && digits.size() == 2 &&
        std::from_chars(digits.data(), digits.data() + 2, byte, 16).ptr == digits.data() + 2;
    plain += escape ? static_cast<char>(byte) : text[i] == '+' ? ' ' : text[i];
    if (escape) i += 2;
  }
  return plain;
}

std::string path_of(const RequestHead& head) {
  return percent_decoded(head.target.substr(0, head.target.find('?')));
}

std::multimap<std::string, std::string> parameters_of(const RequestHead& head) {
  const auto after = [](std::string_view text, char mark) {
    const auto place = text.find(mark);
    return place == std::string_view::npos ? "" : text.substr(place + 1);
  };
  auto pairs = split(after(head.target, '?'), "&");
  std::ranges::sort(pairs);
  pairs.erase(std::unique(pairs.begin(), pairs.end()),
              pairs.end());  // to say it twice is no conflict
  std::multimap<std::string, std::string> parameters;
  for (const auto pair : pairs)
    parameters.emplace(percent_decoded(pair.substr(0, pair.find('='))),
                       percent_decoded(after(pair, '=')));
  return parameters;
}

Request with_text(Request request, std::string_view body) {
  std::vector<Note> damage;
  const Notes keep = [&](const Note& note) { damage.push_back(note); };
  std::string text =
      Decoder(request.text("encoding"), request.flag("record") ? refuse_damage : keep).decode(body);
  request.set_body(std::move(text), std::move(damage));
  return request;
}

const Route* route_at(const std::string& path) {
  const auto route = std::ranges::find(routes(), path, &Route::path);
  return route == routes().end() ? nullptr : &*route;
}

Reply with_header(Reply reply, const char* name, const char* value) {
  reply.headers.emplace_back(name, value);
  return reply;
}

std::string page_file_name(const std::string& path) {
  return "tools/front/web" + (path == "/" ? "/index.html" : path);
}

Reply page_file(const std::string& path) {
  static const std::map<std::string, std::string, std::less<>> types{{".html", "text/html"},
                                                                     {".css", "text/css"},
                                                                     {".js", "text/javascript"},
                                                                     {".svg", "image/svg+xml"}};
  const std::string name = page_file_name(path);
  return {200, std::string(web_file(name).value()),
          types.at(name.substr(name.rfind('.'))) + "; charset=utf-8"};
}

Reply json_reply(const Json& json) { return {200, json_text(json) + '\n'}; }

/// The one place that turns errors into statuses.
std::optional<Reply> with_statuses(const std::function<std::optional<Reply>()>& make) {
  try {
    return make();
  } catch (const Busy& error) {
    return with_header(error_reply(503, error.what()), "Retry-After", "1");
  } catch (const std::exception& error) {
    const Cause cause = cause_of(error);
    const bool is_ours = cause.code == "bad_table" || cause.code == "server_fault";
    return error_reply(is_ours ? 500 : 400, error.what(), cause);
  }
}

}  // namespace

Reply error_reply(int status, const std::string& message, const std::optional<Cause>& cause) {
  const char* const code = status == 413 || status == 414 ? "too_large"
                           : status == 503                ? "busy"
                           : status == 500                ? "server_fault"
                                                          : "bad_request";
  return {status, json_text(error_json(message, cause.value_or(Cause{code}))) + '\n'};
}

Site::Site(Workshop& workshop, std::string_view host, const ip::address& bound)
    : workshop_(workshop), host_(lower(host)), loopback_(is_loopback(bound)) {}

std::optional<Reply> Site::refusal(const RequestHead& head) const {
  if (const auto name = lower(host_name(head.host));
      loopback_ && name != host_ && !names_loopback(name))
    return error_reply(
        403, "this server answers only to localhost; start it with --host to change that");
  const std::string path = path_of(head);
  const Route* const route = route_at(path);
  if (route == nullptr && !web_file(page_file_name(path)))
    return error_reply(
        404, fmt::format("there is nothing at {}; see /api/v1/openapi.json", excerpt(path)));
  if (route == nullptr || route->method == Route::Method::get) {
    if (head.method == "GET" || head.method == "HEAD") return std::nullopt;
    return with_header(error_reply(405, "this path takes GET"), "Allow", "GET, HEAD");
  }
  if (head.method != "POST")
    return with_header(error_reply(405, "this path takes POST"), "Allow", "POST");
  if (!head.length) return error_reply(411, "the body needs a Content-Length");
  if (*head.length > kLargestBody) return error_reply(413, body_too_large());
  if (!head.plain) return error_reply(415, "send the body as plain text");
  return std::nullopt;
}

Reply Site::answer(const RequestHead& head, const std::string& body) const {
  return *with_statuses([&] {
    const std::string path = path_of(head);
    const Route* const route = route_at(path);
    if (route == nullptr) return page_file(path);
    return json_reply(
        route->respond(with_text(route->request(parameters_of(head)), body), workshop_));
  });
}

std::optional<Reply> Site::answer_at_once(const RequestHead& head) const {
  const Route* const route = route_at(path_of(head));
  if (route == nullptr) return answer(head, "");
  if (!route->only_looks_up) return std::nullopt;
  return with_statuses([&]() -> std::optional<Reply> {
    const Request request = route->request(parameters_of(head));
    if (!needs_only_open_table(request, workshop_)) return std::nullopt;
    return json_reply(route->respond(request, workshop_));
  });
}

}  // namespace teeko
