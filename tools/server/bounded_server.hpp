#pragma once

#include <httplib.h>

#include <mutex>
#include <set>

namespace teeko {

/// cpp-httplib's server, with what Debian 12's version leaves unbounded put under a limit: it reads
/// headers of any length for any time, and takes a refused body for the next request.
class BoundedServer : public httplib::Server {
 public:
  static constexpr std::size_t kWorkers = 64;
  static constexpr std::size_t kLargestHead = 32 << 10;
  static constexpr int kRequestSeconds = 5;

  BoundedServer();

  /// Returns the port, which the system picks if `port` is 0.
  int open(const std::string& host, int port);

  /// Ends `listen_after_bind`, once the requests under way are answered. Safe across threads.
  void shut_down();

 private:
#ifdef TEEKO_OLD_HTTPLIB
  bool process_and_close_socket(socket_t socket) override;
  bool serve_requests(httplib::Stream& connection);
#endif

  std::mutex mutex_;
  std::set<socket_t> connections_;
  std::atomic<bool> stopping_{false};
};

}  // namespace teeko
