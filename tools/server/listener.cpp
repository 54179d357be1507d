#include "tools/server/listener.hpp"

#include "tools/server/connection.hpp"

// After the connection, which prepares the way for Asio.
#include <boost/asio/bind_executor.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <csignal>
#include <map>
#include <thread>

#include "core/platform/process.hpp"
#include "core/support/text.hpp"

namespace teeko {
namespace {

namespace asio = boost::asio;
using Tcp = asio::ip::tcp;

/// Waiting for a client takes none of these, but waiting for a solve does.
constexpr int kWorkers = 64;
constexpr std::size_t kMostConnections = 4096;
constexpr std::size_t kSpareFiles = 128;  // for tables, and for connections that are giving way

class Listener {
 public:
  explicit Listener(const Site& site)
      : site_(site),
        most_connections_(
            std::max(allow_open_files(kMostConnections + kSpareFiles), kSpareFiles + 1) -
            kSpareFiles) {}

  int open(const std::string& host, int port) {
    boost::system::error_code fault;
    const auto addresses =
        Tcp::resolver(context_).resolve(host, std::to_string(port), Tcp::resolver::passive, fault);
    for (const auto& address : addresses) {
      try {
        acceptor_ = Acceptor(strand_, address.endpoint());
        acceptor_.non_blocking(true);
        return acceptor_.local_endpoint().port();
      } catch (const boost::system::system_error& error) {
        fault = error.code();
      }
    }
    throw std::runtime_error(
        fmt::format("cannot listen on {} port {}: {}; choose another with --port or --host",
                    excerpt(host), port, fault.message()));
  }

  void run() {
    signals_.async_wait(asio::bind_executor(strand_, [this](auto, int) { stop(); }));
    wait_for_clients();
    std::vector<std::jthread> workers;
    workers.reserve(kWorkers);
    for (int i = 0; i < kWorkers; ++i) workers.emplace_back([this] { context_.run(); });
  }

 private:
  using Acceptor = asio::basic_socket_acceptor<Tcp, Strand>;

  void wait_for_clients() {
    acceptor_.async_wait(Acceptor::wait_read, [this](auto) {
      if (!acceptor_.is_open()) return;
      accept_those_waiting();
      wait_for_clients();
    });
  }

  void accept_those_waiting() {
    while (true) {
      Stream::socket_type socket(asio::make_strand(context_));
      boost::system::error_code fault;
      acceptor_.accept(socket, fault);
      if (fault == asio::error::would_block) return;
      if (fault)
        return std::this_thread::sleep_for(std::chrono::milliseconds(5));  // until files are closed
      socket.set_option(Tcp::no_delay(true), fault);

      const std::uint64_t number = accepted_++;
      const auto connection = std::make_shared<Connection>(
          std::move(socket), site_,
          [this, number] { asio::post(strand_, [this, number] { connections_.erase(number); }); });
      connections_.emplace(number, connection);
      connection->start();
      if (connections_.size() > most_connections_) {
        if (const auto oldest = connections_.begin()->second.lock()) oldest->give_way();
        connections_.erase(connections_.begin());
      }
    }
  }

  void stop() {
    signals_.clear();
    accept_those_waiting();
    acceptor_.close();
    for (const auto& [number, connection] : connections_) {
      if (const auto alive = connection.lock()) alive->finish();
    }
  }

  const Site& site_;
  std::size_t most_connections_;
  asio::io_context context_;
  Strand strand_{asio::make_strand(context_)};  ///< for all that follows
  Acceptor acceptor_{strand_};
  asio::signal_set signals_{context_, SIGINT, SIGTERM};
  std::map<std::uint64_t, std::weak_ptr<Connection>> connections_;  ///< the oldest first
  std::uint64_t accepted_ = 0;
};

}  // namespace

void serve_site(const Site& site, const std::string& host, int port,
                const std::function<void(int)>& listening) {
  Listener listener(site);
  listening(listener.open(host, port));
  listener.run();
}

}  // namespace teeko
