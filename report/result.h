// What a command found, ready for any format.
#pragma once

#include "app/input.h"
#include "base/terminal_text.h"
#include "fields/field.h"
#include "report/document.h"

namespace chutes {

/// The version of the JSON and CSV fields.
inline constexpr std::uint64_t kSchema = 1;

class DocumentVisitor : public FieldVisitor {
 public:
  virtual void setting(std::string_view name, const Setting& setting) = 0;
  /// A hint that the items of the open list are few and large.
  virtual void spread_items() {}
};

/// The object that every command prints, around the members of its own.
void visit_document(const Request& request, const std::vector<std::string>& warnings, DocumentVisitor& out,
                    const std::function<void()>& visit_own);

/// It can be written any number of times, from any thread.
class Result {
 public:
  explicit Result(Input input) : input_(std::move(input)) {}
  Result(const Result&) = delete;
  Result& operator=(const Result&) = delete;
  virtual ~Result() = default;

  [[nodiscard]] const Request& request() const { return input_.request; }
  [[nodiscard]] const BoardFile& file() const { return input_.file; }

  /// Text is laid out for `screen`. Throws Error if a sheet cannot hold the board.
  void write(Format format, const Screen& screen, Sink& sink) const;

  /// The whole of its JSON.
  virtual void visit(DocumentVisitor& out) const = 0;
  /// For HTML and --figures.
  [[nodiscard]] virtual Document page() const = 0;
  /// Those listed, in order, if its results are boards. A sheet shows the first.
  [[nodiscard]] virtual std::vector<Board> boards() const { return {}; }
  /// Whether the exit status is 1.
  [[nodiscard]] virtual bool falls_short() const { return false; }

 private:
  virtual void write_text(const Screen& screen, Sink& sink) const = 0;
  virtual void write_csv(Sink& sink) const = 0;
  virtual void write_json(Sink& sink) const;
  [[nodiscard]] virtual std::string title() const { return "chutes " + std::string(request().usage->name()); }

  Input input_;
};

}  // namespace chutes
