// A command: how it is called, and its work. Each is one file in this folder, and front ends look it up.
#pragma once

#include "report/result.h"

namespace chutes {

class Command : public Usage {
 public:
  using Usage::Usage;

  /// Throws Error. Unless the request is to be kept, `observer` must outlive the result, as some of the work
  /// may wait until that is written.
  [[nodiscard]] virtual std::unique_ptr<const Result> carry_out(Input input, Observer& observer) const = 0;
  /// Whether that takes no more than a moment, for certain, on a board of so many squares.
  [[nodiscard]] virtual bool is_momentary(const Request& /*request*/, Square /*squares*/) const {
    return false;
  }
};

/// The request must be for one.
inline const Command& command_of(const Request& request) {
  return dynamic_cast<const Command&>(*request.usage);
}

inline std::unique_ptr<const Result> carry_out(Input input, Observer& observer) {
  const Command& command = command_of(input.request);
  return command.carry_out(std::move(input), observer);
}

inline bool is_momentary(const Request& request, const BoardFile& file) {
  const bool writes_files = !request.delivery.output.empty() || !request.delivery.figures.empty();
  return !writes_files && file.boards.size() == 1 &&
         command_of(request).is_momentary(request, most_squares(file));
}

/// In the order of the help.
std::span<const Command* const> commands();

/// Throws Error, with a suggestion, if there is none.
const Command& command_named(std::string_view name);

/// Defines the command that `commands()` lists by this name.
#define CHUTES_COMMAND(name, Type) \
  const Command& name() {          \
    static const Type kCommand;    \
    return kCommand;               \
  }

}  // namespace chutes
