#include "web/server/mailbox.h"

#include <fmt/format.h>

#include <map>
#include <random>
#include <utility>

#include "web/limits.h"

namespace chutes::web {
namespace {

/// Those that are still wanted.
std::map<std::string, std::shared_ptr<Mailbox>>& mailboxes() {
  static std::map<std::string, std::shared_ptr<Mailbox>> all;
  std::erase_if(all, [](const auto& entry) { return entry.second->is_gone(); });
  return all;
}

}  // namespace

std::shared_ptr<Mailbox> Mailbox::open() {
  if (mailboxes().size() >= kMostMailboxes) return nullptr;
  auto box = std::make_shared<Mailbox>();
  std::random_device device;
  box->name_ = fmt::format("{:08x}{:08x}{:08x}{:08x}", device(), device(), device(), device());
  return mailboxes()[box->name_] = box;
}

std::shared_ptr<Mailbox> Mailbox::named(const std::string& name) {
  const auto& all = mailboxes();
  const auto found = all.find(name);
  return found != all.end() ? found->second : nullptr;
}

std::string Mailbox::collect() {
  const std::scoped_lock lock(mutex_);
  collected_ = Clock::now();
  if (is_complete_) abandon();
  return std::exchange(lines_, "");
}

void Mailbox::send(HttpStatus /*status*/, std::string_view /*type*/, std::string piece, bool is_last) {
  const std::scoped_lock lock(mutex_);
  lines_ += piece;
  is_complete_ = is_last;
}

bool Mailbox::is_gone() const { return is_abandoned_ || Clock::now() - collected_.load() > kMostUncollected; }

}  // namespace chutes::web
