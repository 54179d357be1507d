#include "tools/server/connection.hpp"

#include <boost/asio/post.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/http/read.hpp>
#include <chrono>
#include <limits>

#include "core/support/text.hpp"

namespace teeko {
namespace {

namespace http = boost::beast::http;

constexpr std::size_t kLongestAddress = 8 << 10;
constexpr std::uint32_t kLargestHead = 32 << 10;
constexpr std::chrono::seconds kRequestTime{5};
constexpr std::chrono::seconds kLingerTime{1};
constexpr std::string_view kUsualHeaders =
    "Cache-Control: no-cache\r\n"
    "Content-Security-Policy: default-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'\r\n"
    "Referrer-Policy: no-referrer\r\n"
    "X-Content-Type-Options: nosniff\r\n";

std::string text_of(boost::beast::string_view view) { return {view.data(), view.size()}; }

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
  stream_.expires_after(kRequestTime);  // for the whole request, however slowly it drips
  read_more();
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
  if (head_.target.size() > kLongestAddress) return send(address_too_long());
  if (const auto refusal = site_.refusal(head_)) return send(*refusal);
  if (head_.method != "POST") return answer();
  if (!boost::beast::iequals(request[http::field::expect], "100-continue")) return read_more();
  write("HTTP/1.1 100 Continue\r\n\r\n", &Connection::read_more);
}

void Connection::answer() {
  reading_ = false;
  if (const auto reply = site_.answer_at_once(head_)) return send(*reply);
  boost::asio::post(workers_, [this, self = shared_from_this()]() mutable {
    Reply reply = site_.answer(head_, std::move(parser_->get().body()));
    boost::asio::post(stream_.get_executor(),
                      [self = std::move(self), reply = std::move(reply)] { self->send(reply); });
  });
}

// A client that has gone, or is out of time, gets no answer.
void Connection::fail(Fault fault) {
  const bool malformed = fault.category() == make_error_code(http::error::bad_method).category();
  if (!malformed || fault == http::error::end_of_stream) return;
  if (parser_->is_header_done()) return send(error_reply(400, "the body is cut short"));
  // The first line is with the parser if it was whole, and else still in the buffer.
  const std::string_view unread(static_cast<const char*>(buffer_.data().data()), buffer_.size());
  const std::size_t parsed = parser_->get().target().size();
  if ((parsed > 0 ? parsed : unread.substr(0, unread.find('\n')).size()) > kLongestAddress)
    return send(address_too_long());
  send(error_reply(400, "the request is malformed, or its headers are too long"));
}

void Connection::send(const Reply& reply) {
  reading_ = false;
  // A body that was not read must never be taken for the next request.
  finishing_ = finishing_ || !parser_->is_done() || !parser_->keep_alive();
  std::string bytes = fmt::format(
      "HTTP/1.1 {} {}\r\nContent-Type: {}\r\nContent-Length: {}\r\nConnection: {}\r\n{}",
      reply.status, text_of(http::obsolete_reason(static_cast<http::status>(reply.status))),
      reply.type, reply.body.size(), finishing_ ? "close" : "keep-alive", kUsualHeaders);
  for (const auto& [name, value] : reply.headers) bytes += fmt::format("{}: {}\r\n", name, value);
  bytes += "\r\n";
  if (head_.method != "HEAD") bytes += reply.body;
  stream_.expires_after(kRequestTime);
  write(std::move(bytes), &Connection::on_sent);
}

void Connection::write(std::string bytes, void (Connection::*next)(Fault)) {
  output_ = std::move(bytes);
  boost::asio::async_write(stream_, boost::asio::buffer(output_), then(next));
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
