#include "web/server/guards.h"

#include <arpa/inet.h>

#include "base/text.h"

namespace chutes::web {
namespace {

std::string without_port(const std::string& host) {
  const std::size_t colon = host.find_last_not_of("0123456789");
  return colon != std::string::npos && host[colon] == ':' ? host.substr(0, colon) : host;
}

bool is_ip_address(const std::string& name) {
  in6_addr room{};
  if (name.starts_with('[') && name.ends_with(']'))
    return inet_pton(AF_INET6, name.substr(1, name.size() - 2).c_str(), &room) == 1;
  return inet_pton(AF_INET, name.c_str(), &room) == 1;
}

}  // namespace

std::optional<std::string> refusal_of(const Visit& visit, const std::string& own_name) {
  // Any other name may be a stranger's, made to point at this machine.
  const std::string name = lower_case(without_port(visit.host));
  if (name != "localhost" && name != lower_case(own_name) && !is_ip_address(name))
    return "the workbench answers only to localhost, an IP address, or the name given to --host";
  if (visit.origin && lower_case(*visit.origin) != "http://" + lower_case(visit.host))
    return "the workbench answers only its own page";
  return std::nullopt;
}

}  // namespace chutes::web
