#include "base/text.h"
#include "chutes/control.h"

namespace chutes {

struct Error::Parts {
  std::string cause;
  std::vector<std::string> options;
  std::string file;
  std::uint64_t line = 0;
};

Error::Error(const std::string& cause, std::vector<std::string> options)
    : std::runtime_error(cause), parts_(std::make_shared<Parts>(Parts{cause, std::move(options)})) {}

Error Error::at(const std::string& file, std::uint64_t line) const {
  Error placed(located(file, line, cause()));
  placed.parts_ = std::make_shared<Parts>(Parts{cause(), options(), file, line});
  return placed;
}

std::string Error::cause() const { return parts_ ? parts_->cause : what(); }

std::vector<std::string> Error::options() const {
  return parts_ ? parts_->options : std::vector<std::string>{};
}

std::string Error::file() const { return parts_ ? parts_->file : ""; }

std::uint64_t Error::line() const { return parts_ ? parts_->line : 0; }

}  // namespace chutes
