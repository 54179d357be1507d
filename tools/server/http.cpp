#include "tools/server/http.hpp"

#include <arpa/inet.h>

#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "tools/api/routes.hpp"
#include "tools/server/web_files.hpp"

namespace teeko {
namespace {

using httplib::Response;
using Handled = httplib::Server::HandlerResponse;

void send_json(Response& response, int status, const Json& json) {
  response.status = status;
  response.set_content(json_text(json) + '\n', "application/json");
}

Handled send_error(Response& response, int status, const std::string& cause) {
  send_json(response, status, {{"error", cause}});
  return Handled::Handled;
}

/// The one place that turns errors into statuses.
void answer_route(const Route& route, Workshop& workshop, const httplib::Request& request,
                  std::string body, Response& response) {
  try {
    send_json(response, 200,
              route.answer(route.request(request.params, std::move(body)), workshop));
  } catch (const InputError& error) {
    send_error(response, 400, error.what());
  } catch (const TableError& error) {
    send_error(response, error.kind() == TableError::Kind::missing ? 400 : 500, error.what());
  } catch (const Busy& error) {
    response.set_header("Retry-After", "1");
    send_error(response, 503, error.what());
  } catch (const std::exception& error) {
    send_error(response, 500, error.what());
  }
}

std::string host_name(const std::string& header) {
  return header.starts_with('[') ? header.substr(1, header.find(']') - 1)
                                 : header.substr(0, header.find(':'));
}

/// Refuses what can be refused before the body is read.
Handled screen(const httplib::Request& request, Response& response, bool loopback) {
  // Compressing a small answer takes far longer than sending it, and no answer is worth cutting up.
  // The library has no switch for either, and the request is its own mutable object.
  const_cast<httplib::Request&>(request).headers.erase("Accept-Encoding");
  const_cast<httplib::Request&>(request).ranges.clear();

  if (loopback && !is_loopback(host_name(request.get_header_value("Host")))) {
    return send_error(response, 403,
                      "this server answers only to localhost; start it with --host to change that");
  }
  const auto route = std::ranges::find(routes(), request.path, &Route::path);
  const bool posted_to = route != routes().end() && route->method == Route::Method::post;
  if (posted_to ? request.method != "POST" : request.method != "GET" && request.method != "HEAD") {
    response.set_header("Allow", posted_to ? "POST" : "GET, HEAD");
    return send_error(response, 405, fmt::format("this path takes {}", posted_to ? "POST" : "GET"));
  }
  if (!posted_to) return Handled::Unhandled;
  const auto length = to_integer(request.get_header_value("Content-Length"));
  if (!length || request.has_header("Transfer-Encoding"))
    return send_error(response, 411, "the body needs a Content-Length");
  if (static_cast<std::size_t>(*length) > kLargestBody) {
    return send_error(
        response, 413,
        fmt::format("the body is larger than the limit of {} bytes", with_commas(kLargestBody)));
  }
  if (request.has_header("Content-Encoding") || request.is_multipart_form_data()) {
    return send_error(response, 415, "send the body as plain text");
  }
  return Handled::Unhandled;
}

void send_page_file(const httplib::Request& request, Response& response) {
  static const std::map<std::string, std::string> types{{".html", "text/html"},
                                                        {".css", "text/css"},
                                                        {".js", "text/javascript"},
                                                        {".svg", "image/svg+xml"}};
  const std::filesystem::path path =
      "tools/web" + (request.path == "/" ? "/index.html" : request.path);
  const auto file = web_file(path.string());
  if (!file) {
    response.status = 404;
    return;
  }
  response.set_content(std::string(*file), types.at(path.extension().string()) + "; charset=utf-8");
}

/// Gives a cause to the errors that the library answers by itself.
Handled explain(const httplib::Request& request, Response& response) {
  if (!response.body.empty()) return Handled::Unhandled;
  return send_error(
      response, response.status,
      response.status == 404
          ? fmt::format("there is nothing at {}; see /api/v1/openapi.json", excerpt(request.path))
      : response.status == 414 ? "the address is longer than the limit of 8,192 bytes"
                               : "the request is malformed, or its headers are too long");
}

}  // namespace

bool is_loopback(std::string_view host) {
  const std::string name = lower(host);
  in_addr address{};
  return name == "localhost" || name == "::1" ||
         (inet_pton(AF_INET, name.c_str(), &address) == 1 &&
          ntohl(address.s_addr) >> 24 == IN_LOOPBACKNET);
}

void add_handlers(BoundedServer& server, Workshop& workshop, bool loopback) {
  server.set_default_headers(
      {{"Content-Security-Policy",
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
       {"X-Content-Type-Options", "nosniff"},
       {"Referrer-Policy", "no-referrer"},
       {"Cache-Control", "no-cache"}});
  server.set_pre_routing_handler([loopback](const httplib::Request& request, Response& response) {
    return screen(request, response, loopback);
  });
  server.set_error_handler(httplib::Server::HandlerWithResponse(explain));
  for (const Route& route : routes()) {
    if (route.method == Route::Method::get) {
      server.Get(route.path(), [&](const httplib::Request& request, Response& response) {
        answer_route(route, workshop, request, "", response);
      });
      continue;
    }
    // Read by hand, or the library would take the body of `curl --data` for a form.
    server.Post(route.path(), [&](const httplib::Request& request, Response& response,
                                  const httplib::ContentReader& read) {
      std::string body;
      const bool whole = read([&](const char* bytes, std::size_t size) {
        body.append(bytes, size);
        return true;
      });
      if (whole) return answer_route(route, workshop, request, std::move(body), response);
      send_error(response, 400, "the body is cut short");
    });
  }
  server.Get(R"(/[\w.-]{0,40})", send_page_file);
}

}  // namespace teeko
