// teeko-serve, the part of the program that `teeko serve` hands over to.
#include <csignal>
#include <nlohmann/json.hpp>
#include <thread>

#include "core/platform/parallel.hpp"
#include "core/platform/process.hpp"
#include "core/platform/terminal.hpp"
#include "tools/report/json.hpp"
#include "tools/server/http.hpp"

namespace teeko {
namespace {

constexpr int kUsualPort = 8455;

ExitStatus serve(const Request& call) {
  set_thread_count(static_cast<int>(call.integer("threads", 1, kMostThreads).value_or(0)));
  const std::string host = call.text("host").value_or("127.0.0.1");
  if (host.empty()) refuse("--host needs an address");
  // Every thread inherits this, so the signals wait for the one that asks for them.
  sigset_t stop_signals;
  sigemptyset(&stop_signals);
  for (const int signal : {SIGINT, SIGTERM}) sigaddset(&stop_signals, signal);
  pthread_sigmask(SIG_BLOCK, &stop_signals, nullptr);

  Workshop workshop(store_for(call), Workshop::Serves::strangers);
  BoundedServer server;
  add_handlers(server, workshop, is_loopback(host));
  const int port =
      server.open(host, static_cast<int>(call.integer("port", 0, 65535).value_or(kUsualPort)));
  const std::string url = fmt::format(
      "http://{}:{}/", host.find(':') == std::string::npos ? host : '[' + host + ']', port);
  print_line(call.has("json") ? json_text({{"url", url}, {"port", port}})
                              : "Serving on " + url + " (Ctrl-C stops)");
  flush_output();

  auto listening = std::async(std::launch::async, [&] {
    const bool clean = server.listen_after_bind();
    kill(getpid(), SIGTERM);  // ends the wait below if listening failed
    return clean;
  });
  int signal = 0;
  sigwait(&stop_signals, &signal);
  // A stop that comes before the listening has begun is lost, so it is repeated.
  do {
    server.shut_down();
  } while (listening.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready);
  if (!listening.get()) throw std::runtime_error("the server could not accept connections");
  return ExitStatus::success;
}

}  // namespace
}  // namespace teeko

int main(int count, char** words) {
  teeko::Request::Values options;
  for (int i = 1; i + 1 < count; i += 2) options.emplace(words[i], words[i + 1]);
  return teeko::exit_status_of([&] { return teeko::serve(teeko::Request(options, "--")); });
}
