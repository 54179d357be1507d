// teeko-serve, the part of the program that `teeko serve` hands over to.
#include <nlohmann/json.hpp>

#include "core/platform/parallel.hpp"
#include "core/platform/process.hpp"
#include "core/platform/terminal.hpp"
#include "tools/front/server/listener.hpp"
#include "tools/report/json.hpp"

namespace teeko {
namespace {

constexpr int kUsualPort = 8455;

ExitStatus serve(const Request& call) {
  set_thread_count(static_cast<int>(call.integer("threads", 1, kMostThreads).value_or(0)));
  const std::string host = call.text("host").value_or("127.0.0.1");
  if (host.empty()) refuse("--host needs an address");
  const auto wanted_port = static_cast<int>(call.integer("port", 0, 65535).value_or(kUsualPort));

  Workshop workshop(store_for(call), Workshop::Serves::strangers);
  serve_site(workshop, host, wanted_port, [&](int port) {
    const std::string url = fmt::format(
        "http://{}:{}/", host.find(':') == std::string::npos ? host : '[' + host + ']', port);
    print_line(call.has("json") ? json_text({{"url", url}, {"port", port}})
                                : "Serving on " + url + " (Ctrl-C stops)");
    flush_output();
  });
  return ExitStatus::success;
}

}  // namespace
}  // namespace teeko

int main(int count, char** words) {
  teeko::Request::Values options;
  for (int i = 1; i + 1 < count; i += 2) options.emplace(words[i], words[i + 1]);
  return teeko::exit_status_of([&] { return teeko::serve(teeko::Request(options, "--")); });
}
