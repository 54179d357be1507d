// One client's requests, one after another. It holds no thread while it waits, and every limit on
// size and time is a setting of Boost.Beast.
#pragma once

#include <utility>  // Asio 1.74 needs it first

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/basic_stream.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/message.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>
#include <functional>
#include <memory>
#include <optional>

#include "tools/front/server/site.hpp"

namespace teeko {

/// One thread runs each, so nothing on it needs a lock.
using Loop = boost::asio::io_context;
using Stream = boost::beast::basic_stream<boost::asio::ip::tcp, Loop::executor_type>;

class Connection : public std::enable_shared_from_this<Connection> {
 public:
  /// Slow answers are worked out on `workers`. `closed` is called when it is gone.
  Connection(Stream::socket_type socket, const Site& site, Loop& workers,
             std::function<void()> closed)
      : stream_(std::move(socket)), site_(site), workers_(workers), closed_(std::move(closed)) {}
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection() { closed_(); }

  // These three are safe across threads.
  void start();

  /// Closes once any request that has begun is answered.
  void finish();

  /// The same, but a request that is still arriving is not waited for.
  void give_way();

 private:
  using Fault = boost::beast::error_code;

  void next_request();
  void wait_for_request();
  void read_more(Fault fault = {});
  void on_head();
  void answer();
  void fail(Fault fault);
  void send(Reply reply);
  void on_sent(Fault fault);
  void discard_the_rest(Fault fault);

  /// A handler that keeps this alive and calls `next`.
  struct Then {
    std::shared_ptr<Connection> self;
    void (Connection::*next)(Fault);
    void operator()(Fault fault, std::size_t /*bytes*/) const { (*self.*next)(fault); }
  };
  Then then(void (Connection::*next)(Fault)) { return {shared_from_this(), next}; }

  Stream stream_;
  const Site& site_;
  Loop& workers_;
  std::function<void()> closed_;
  boost::beast::flat_buffer buffer_;
  std::optional<boost::beast::http::request_parser<boost::beast::http::string_body>> parser_;
  boost::beast::http::response<boost::beast::http::string_body> response_;
  RequestHead head_;
  bool reading_ = false;
  bool finishing_ = false;  ///< no request will follow this one
};

}  // namespace teeko
