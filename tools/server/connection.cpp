#include "tools/server/connection.hpp"

#include <boost/asio/post.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>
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

std::string text_of(boost::beast::string_view view) { return {view.data(), view.size()}; }

Reply address_too_long() {
  return error_reply(414, fmt::format("the address is longer than the limit of {} bytes",
                                      with_commas(kLongestAddress)));
}

}  // namespace

void Connection::start() {
  boost::asio::post(stream_.get_executor(), [self = shared_from_this()] { self->read_head(); });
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

void Connection::read_head() {
  reading_ = true;
  head_ = {};
  parser_.emplace();
  parser_->header_limit(kLargestHead);
  parser_->body_limit(std::numeric_limits<std::uint64_t>::max());  // the site refuses a large one
  stream_.expires_after(kRequestTime);  // for the whole request, however slowly it drips
  http::async_read_header(stream_, buffer_, *parser_, then(&Connection::on_head));
}

void Connection::on_head(Fault fault) {
  if (fault) return fail(fault);
  const auto& request = parser_->get();
  head_ = {text_of(request.method_string()),
           text_of(request.target()),
           text_of(request[http::field::host]),
           {},
           request.count(http::field::content_encoding) == 0 &&
               !request[http::field::content_type].starts_with("multipart/form-data")};
  if (const auto length = parser_->content_length()) head_.length = *length;
  if (head_.target.size() > kLongestAddress) return send(address_too_long());
  if (auto refusal = site_.refusal(head_)) return send(std::move(*refusal));
  if (head_.method != "POST" || parser_->is_done()) return on_body({});

  if (!boost::beast::iequals(request[http::field::expect], "100-continue")) return read_body();
  response_ = {http::status::continue_, request.version()};
  http::async_write(stream_, response_, then(&Connection::on_sent));
}

void Connection::read_body() {
  http::async_read(stream_, buffer_, *parser_, then(&Connection::on_body));
}

void Connection::on_body(Fault fault) {
  if (fault) return fail(fault);
  send(site_.answer(head_, std::move(parser_->get().body())));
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

void Connection::send(Reply reply) {
  reading_ = false;
  response_ = {static_cast<http::status>(reply.status), 11, std::move(reply.body)};
  response_.set(http::field::content_type, reply.type);
  response_.set(http::field::cache_control, "no-cache");
  response_.set("Content-Security-Policy",
                "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'");
  response_.set("X-Content-Type-Options", "nosniff");
  response_.set("Referrer-Policy", "no-referrer");
  for (const auto& [name, value] : reply.headers) response_.set(name, value);
  // A body that was not read must never be taken for the next request.
  response_.keep_alive(parser_->is_done() && parser_->keep_alive() && !finishing_);
  response_.prepare_payload();
  if (head_.method == "HEAD") response_.body().clear();
  stream_.expires_after(kRequestTime);
  http::async_write(stream_, response_, then(&Connection::on_sent));
}

void Connection::on_sent(Fault fault) {
  if (fault) return;
  if (response_.result() == http::status::continue_) return read_body();
  if (response_.keep_alive() && !finishing_) return read_head();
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
