#include "tools/server/bounded_server.hpp"

#include <fmt/core.h>
#include <sys/socket.h>

#include <array>

#include "core/support/stopwatch.hpp"
#include "core/support/text.hpp"
#include "tools/api/routes.hpp"

namespace teeko {

BoundedServer::BoundedServer() {
  new_task_queue = [] { return new httplib::ThreadPool(kWorkers); };
  set_tcp_nodelay(true);
  set_payload_max_length(kLargestBody);
  set_keep_alive_max_count(100);  // a connection holds a worker, so it must give way now and then
  set_keep_alive_timeout(kRequestSeconds);
  // The library's own options would let a second server share the port unnoticed.
  set_socket_options([](socket_t socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  });
}

int BoundedServer::open(const std::string& host, int port) {
  const int bound = port == 0 ? bind_to_any_port(host) : bind_to_port(host, port) ? port : -1;
  if (bound < 0) {
    throw std::runtime_error(fmt::format(
        "cannot listen on {} port {}: the port is in use, or the host is not this machine; "
        "choose another with --port or --host",
        excerpt(host), port));
  }
  ::listen(svr_sock_, SOMAXCONN);  // the library asks for a backlog of five
  return bound;
}

void BoundedServer::shut_down() {
  stopping_ = true;
  stop();
  const std::lock_guard lock(mutex_);
  for (const socket_t connection : connections_) shutdown(connection, SHUT_RD);
}

#ifdef TEEKO_OLD_HTTPLIB
namespace {

/// One request's view of a connection. Past its bytes or its time, it reads as ended.
class RationedStream : public httplib::Stream {
 public:
  explicit RationedStream(httplib::Stream& connection) : connection_(connection) {}

  void allow(std::size_t bytes) { left_ = bytes; }

  ssize_t read(char* bytes, std::size_t size) override {
    if (left_ == 0 ||
        (since_first_byte_ && since_first_byte_->seconds() > BoundedServer::kRequestSeconds))
      return 0;
    const ssize_t count = connection_.read(bytes, std::min(size, left_));
    if (count > 0) left_ -= static_cast<std::size_t>(count);
    if (!since_first_byte_) since_first_byte_.emplace();
    return count;
  }

  ssize_t write(const char* bytes, std::size_t size) override {
    return connection_.write(bytes, size);
  }
  bool is_readable() const override { return connection_.is_readable(); }
  bool is_writable() const override { return connection_.is_writable(); }
  socket_t socket() const override { return connection_.socket(); }
  void get_remote_ip_and_port(std::string& ip, int& port) const override {
    connection_.get_remote_ip_and_port(ip, port);
  }
  void get_local_ip_and_port(std::string& ip, int& port) const override {
    connection_.get_local_ip_and_port(ip, port);
  }

 private:
  httplib::Stream& connection_;
  std::size_t left_ = BoundedServer::kLargestHead;
  std::optional<Stopwatch> since_first_byte_;
};

/// Closing with unread bytes resets the connection, and the client could lose the answer.
void linger(socket_t socket) {
  shutdown(socket, SHUT_WR);
  const timeval patience{0, 200'000};
  setsockopt(socket, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  std::array<char, 1 << 16> unread{};
  for (const Stopwatch stopwatch;
       stopwatch.seconds() < 1 && recv(socket, unread.data(), unread.size(), 0) > 0;) {
  }
}

}  // namespace

bool BoundedServer::serve_requests(httplib::Stream& connection) {
  for (std::size_t left = keep_alive_max_count_; left > 0 && !stopping_; --left) {
    RationedStream stream(connection);
    bool reusable = false;
    bool closed = false;
    const auto on_head_read = [&](httplib::Request& request) {
      stream.allow(kLargestBody);
      reusable = !request.has_header("Content-Length") && !request.has_header("Transfer-Encoding");
      if (reusable) return;
      request.headers.erase("Connection");
      request.headers.emplace("Connection", "close");
    };
    if (!process_request(stream, left == 1, closed, on_head_read)) return false;
    if (!reusable) linger(connection.socket());
    if (closed || !reusable) break;
  }
  return true;
}

bool BoundedServer::process_and_close_socket(socket_t socket) {
  {
    const std::lock_guard lock(mutex_);
    connections_.insert(socket);
  }
  const bool served = httplib::detail::process_client_socket(
      socket, kRequestSeconds, 0, kRequestSeconds, 0,
      [this](httplib::Stream& connection) { return serve_requests(connection); });
  const std::lock_guard lock(mutex_);
  connections_.erase(socket);
  close(socket);
  return served;
}
#endif

}  // namespace teeko
