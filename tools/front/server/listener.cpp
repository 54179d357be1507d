#include "tools/front/server/listener.hpp"

#include "tools/front/server/connection.hpp"

// After the connection, which prepares the way for Asio.
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <csignal>
#include <deque>
#include <map>
#include <thread>

#include "core/platform/parallel.hpp"
#include "core/platform/process.hpp"
#include "core/support/text.hpp"

namespace teeko {
namespace {

namespace asio = boost::asio;
using Tcp = asio::ip::tcp;

/// For requests that solve, count or review, or that wait for one which does.
constexpr int kWorkers = 64;
constexpr int kMostLoops = 16;
constexpr std::size_t kMostConnections = 4096;
constexpr std::size_t kSpareFiles = 128;  // for tables, and for connections that are giving way

class Listener {
 public:
  Listener()
      : most_connections_(
            std::max(allow_open_files(kMostConnections + kSpareFiles), kSpareFiles + 1) -
            kSpareFiles) {}

  Tcp::endpoint open(const std::string& host, int port) {
    boost::system::error_code fault;
    const auto addresses = Tcp::resolver(own_loop())
                               .resolve(host, std::to_string(port), Tcp::resolver::passive, fault);
    for (const auto& address : addresses) {
      try {
        acceptor_ = Acceptor(own_loop(), address.endpoint());
        acceptor_.non_blocking(true);
        return acceptor_.local_endpoint();
      } catch (const boost::system::system_error& error) {
        fault = error.code();
      }
    }
    throw std::runtime_error(
        fmt::format("cannot listen on {} port {}: {}; choose another with --port or --host",
                    excerpt(host), port, fault.message()));
  }

  void run(const Site& site) {
    site_ = &site;
    signals_.async_wait([this](auto, int) { stop(); });
    wait_for_clients();
    running_.push_back(asio::make_work_guard(workers_));
    for (Loop& loop : loops_) running_.push_back(asio::make_work_guard(loop));
    std::vector<std::jthread> threads;
    threads.reserve(kWorkers + loops_.size());
    for (int i = 0; i < kWorkers; ++i) threads.emplace_back([this] { workers_.run(); });
    for (Loop& loop : loops_) threads.emplace_back([&loop] { loop.run(); });
  }

 private:
  using Acceptor = asio::basic_socket_acceptor<Tcp, Loop::executor_type>;

  Loop& own_loop() { return loops_.front(); }

  void wait_for_clients() {
    acceptor_.async_wait(Acceptor::wait_read, [this](auto) {
      if (!acceptor_.is_open()) return;
      accept_those_waiting();
      wait_for_clients();
    });
  }

  void accept_those_waiting() {
    while (true) {
      Stream::socket_type socket(loops_[accepted_ % loops_.size()]);
      boost::system::error_code fault;
      acceptor_.accept(socket, fault);
      if (fault == asio::error::would_block) return;
      if (fault)
        return std::this_thread::sleep_for(std::chrono::milliseconds(5));  // until files are closed
      socket.set_option(Tcp::no_delay(true), fault);

      const std::uint64_t number = accepted_++;
      const auto connection = std::make_shared<Connection>(
          std::move(socket), *site_, workers_,
          [this, number] { asio::post(own_loop(), [this, number] { forget(number); }); });
      ++open_;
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
    if (open_ == 0) running_.clear();
  }

  void forget(std::uint64_t number) {
    connections_.erase(number);
    if (--open_ == 0 && !acceptor_.is_open()) running_.clear();
  }

  const Site* site_ = nullptr;
  std::size_t most_connections_;
  Loop workers_;
  std::deque<Loop> loops_ = std::deque<Loop>(std::min(thread_count(), kMostLoops));
  std::vector<asio::executor_work_guard<Loop::executor_type>> running_;

  // What follows belongs to `own_loop`.
  Acceptor acceptor_{own_loop()};
  asio::signal_set signals_{own_loop(), SIGINT, SIGTERM};
  std::map<std::uint64_t, std::weak_ptr<Connection>> connections_;  ///< by age
  std::uint64_t accepted_ = 0;
  std::size_t open_ = 0;  ///< with those that are giving way
};

}  // namespace

void serve_site(Workshop& workshop, const std::string& host, int port,
                const std::function<void(int)>& listening) {
  Listener listener;
  const auto bound = listener.open(host, port);
  listening(bound.port());
  listener.run(Site(workshop, host, bound.address()));
}

}  // namespace teeko
