#include "tools/front/server/connection.hpp"

#include <fmt/chrono.h>

#include <boost/asio/post.hpp>
#include <boost/beast/core/read_size.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>
#include <chrono>
#include <ctime>
#include <limits>

#include "core/support/text.hpp"

namespace teeko {
namespace {

namespace http = boost::beast::http;

constexpr std::size_t kLongestAddress = 8 << 10;
constexpr std::uint32_t kLargestHead = 32 << 10;
constexpr std::chrono::seconds kIdleTime{5};
constexpr std::chrono::seconds kRequestTime{5};
constexpr std::chrono::seconds kLingerTime{1};
constexpr unsigned kHttp11 = 11;
constexpr std::pair<const char*, const char*> kUsualHeaders[]{
    {"Cache-Control", "no-cache"},
    {"Content-Security-Policy",
     "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
    {"Referrer-Policy", "no-referrer"},
    {"X-Content-Type-Options", "nosniff"}};

std::string text_of(boost::beast::string_view view) { return {view.data(), view.size()}; }

std::string_view bytes_in(const boost::beast::flat_buffer& buffer) {
  return {static_cast<const char*>(buffer.data().data()), buffer.size()};
}

/// Leaves the path and the query in the target. The host of an absolute one takes the place of the
/// Host header (RFC 9112, 3.2.2). False if it is neither a path nor an http address.
bool take_host_from_target(RequestHead& head) {
  constexpr std::string_view kScheme = "http://";
  if (head.target.starts_with('/')) return true;
  if (!lower(head.target).starts_with(kScheme)) return false;
  const std::string rest = head.target.substr(kScheme.size());
  head.host = rest.substr(0, rest.find_first_of("/?"));
  head.target = rest.substr(head.host.size());
  if (!head.target.starts_with('/')) head.target.insert(0, 1, '/');
  return !head.host.empty() && head.host.find('@') == std::string::npos;
}

Reply address_too_long() {
  return error_reply(414, fmt::format("the address is longer than the limit of {} bytes",
                                      with_commas(kLongestAddress)));
}

}  // namespace

void Connection::start() {
  boost::asio::post(stream_.get_executor(), [self = shared_from_this()] { self->next_request(); });
}

void Connection::finish() {
  boost::asio::post(stream_.get_executor(), [this, self = shared_from_this()] {
    finishing_ = true;
    // Bytes that were read a moment ago are safe, since only a read that still waits is cancelled.
    Fault closed;
    if (reading_ && !parser_->got_some() && buffer_.size() == 0 &&
        stream_.socket().available(closed) == 0)
      stream_.cancel();
  });
}

void Connection::give_way() {
  boost::asio::post(stream_.get_executor(), [this, self = shared_from_this()] {
    finishing_ = true;
    if (reading_) stream_.cancel();
  });
}

void Connection::next_request() {
  reading_ = true;
  head_ = {};
  parser_.emplace();
  parser_->header_limit(kLargestHead);
  parser_->body_limit(std::numeric_limits<std::uint64_t>::max());  // the site refuses a large one
  stream_.expires_after(kIdleTime);
  wait_for_request();
}

// Empty lines before a request are ignored (RFC 9112, 2.2), and so they count as idle time.
void Connection::wait_for_request() {
  buffer_.consume(std::min(bytes_in(buffer_).find_first_not_of("\r\n"), buffer_.size()));
  if (buffer_.size() > 0) {
    stream_.expires_after(kRequestTime);  // for the whole request, however slowly it drips
    return read_more();
  }
  if (finishing_) return;
  stream_.async_read_some(buffer_.prepare(boost::beast::read_size(buffer_, kLargestHead)),
                          [this, self = shared_from_this()](Fault fault, std::size_t bytes) {
                            buffer_.commit(bytes);
                            if (!fault) wait_for_request();
                          });
}

void Connection::read_more(Fault fault) {
  if (fault) return fail(fault);
  if (parser_->is_header_done() && head_.method.empty()) return on_head();
  if (parser_->is_done()) return answer();
  http::async_read_some(stream_, buffer_, *parser_, then(&Connection::read_more));
}

void Connection::on_head() {
  const auto& request = parser_->get();
  head_ = {text_of(request.method_string()),
           text_of(request.target()),
           text_of(request[http::field::host]),
           {},
           request.count(http::field::content_encoding) == 0 &&
               !request[http::field::content_type].starts_with("multipart/form-data")};
  if (const auto length = parser_->content_length()) head_.length = *length;
  // Beast takes such a request to have no body, though nobody knows where it ends (RFC 9112, 6.3).
  if (request.count(http::field::transfer_encoding) > 0 && !parser_->chunked()) {
    finishing_ = true;
    return send(error_reply(400, "a Transfer-Encoding must end in chunked"));
  }
  if (head_.target.size() > kLongestAddress) return send(address_too_long());
  const std::size_t hosts = request.count(http::field::host);
  if (hosts > 1 || (hosts == 0 && request.version() >= kHttp11))
    return send(error_reply(400, "the request needs one Host header"));
  if (!take_host_from_target(head_))
    return send(error_reply(400, "the address must be a path, or http://HOST/PATH"));
  if (const auto refusal = site_.refusal(head_)) return send(*refusal);
  if (head_.method != "POST") return answer();
  // HTTP/1.0 has no interim answers.
  if (request.version() < kHttp11 ||
      !boost::beast::iequals(request[http::field::expect], "100-continue"))
    return read_more();
  response_ = {http::status::continue_, kHttp11};
  http::async_write(stream_, response_, then(&Connection::read_more));
}

void Connection::answer() {
  reading_ = false;
  if (auto reply = site_.answer_at_once(head_)) return send(std::move(*reply));
  boost::asio::post(workers_, [this, self = shared_from_this()]() mutable {
    Reply reply = site_.answer(head_, parser_->get().body());
    boost::asio::post(stream_.get_executor(),
                      [self = std::move(self), reply = std::move(reply)]() mutable {
                        self->send(std::move(reply));
                      });
  });
}

// A client that has gone, or is out of time, gets no answer.
void Connection::fail(Fault fault) {
  const bool malformed = fault.category() == make_error_code(http::error::bad_method).category();
  if (!malformed || fault == http::error::end_of_stream) return;
  if (parser_->is_header_done()) return send(error_reply(400, "the body is cut short"));
  // The first line is with the parser if it was whole, and else still in the buffer.
  const std::string_view unread = bytes_in(buffer_);
  const std::size_t parsed = parser_->get().target().size();
  if ((parsed > 0 ? parsed : unread.substr(0, unread.find('\n')).size()) > kLongestAddress)
    return send(address_too_long());
  send(error_reply(400, "the request is malformed, or its headers are too long"));
}

void Connection::send(Reply reply) {
  reading_ = false;
  // A body that was not read must never be taken for the next request.
  finishing_ = finishing_ || !parser_->is_done() || !parser_->keep_alive();
  response_ = {static_cast<http::status>(reply.status), kHttp11};
  response_.set(http::field::date,
                fmt::format("{:%a, %d %b %Y %H:%M:%S} GMT", fmt::gmtime(std::time(nullptr))));
  response_.set(http::field::content_type, reply.type);
  response_.content_length(reply.body.size());
  // Beast's `keep_alive` would leave it unsaid, and a client of HTTP/1.0 must be told.
  response_.set(http::field::connection, finishing_ ? "close" : "keep-alive");
  for (const auto& [name, value] : kUsualHeaders) response_.set(name, value);
  for (const auto& [name, value] : reply.headers) response_.set(name, value);
  if (head_.method != "HEAD") response_.body() = std::move(reply.body);
  stream_.expires_after(kRequestTime);
  http::async_write(stream_, response_, then(&Connection::on_sent));
}

void Connection::on_sent(Fault fault) {
  if (fault) return;
  if (!finishing_) return next_request();
  stream_.socket().shutdown(Stream::socket_type::shutdown_send, fault);
  stream_.expires_after(kLingerTime);
  discard_the_rest(fault);
}

// Closing with unread bytes resets the connection, and the client could lose the answer.
void Connection::discard_the_rest(Fault fault) {
  buffer_.clear();
  if (!fault)
    stream_.async_read_some(buffer_.prepare(kLargestHead), then(&Connection::discard_the_rest));
}

}  // namespace teeko
