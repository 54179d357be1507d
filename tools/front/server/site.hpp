// What the server answers: the page and the API. It knows nothing of connections.
#pragma once

#include <utility>  // Asio 1.74 needs it first

#include <boost/asio/ip/address.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/support/error.hpp"
#include "tools/api/workshop.hpp"

namespace teeko {

/// What matters of a request before its body.
struct RequestHead {
  std::string method;
  std::string target;
  std::string host;
  std::optional<std::uint64_t> length;  ///< of the body, if it is stated
  bool plain = true;                    ///< neither compressed nor a form in parts
};

struct Reply {
  int status = 200;
  std::string body;
  std::string type = "application/json";
  std::vector<std::pair<std::string, std::string>> headers{};
};

/// With no `cause`, its code follows from the status.
Reply error_reply(int status, const std::string& message, const std::optional<Cause>& cause = {});

/// Safe across threads.
class Site {
 public:
  /// If the `bound` address is loopback, it answers only to loopback names and to the `host` that
  /// it was started with, so that no web site can reach it by pointing a name of its own there.
  Site(Workshop& workshop, std::string_view host, const boost::asio::ip::address& bound);

  /// What can be refused before the body is read.
  std::optional<Reply> refusal(const RequestHead& head) const;

  /// For a request that is not refused. It may take seconds.
  Reply answer(const RequestHead& head, const std::string& body) const;

  /// The same, or nothing if it would keep other clients waiting.
  std::optional<Reply> answer_at_once(const RequestHead& head) const;

 private:
  Workshop& workshop_;
  std::string host_;
  bool loopback_;
};

}  // namespace teeko
