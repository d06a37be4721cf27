// The whole document of each command, as fields. JSON is one visitor of them.
#pragma once

#include "app/options/option.h"
#include "app/results/fields.h"
#include "report/writers.h"

namespace chutes {

class DocumentVisitor : public FieldVisitor {
 public:
  virtual void setting(std::string_view name, const Setting& setting) = 0;
  /// A hint that the items of the open list are few and large.
  virtual void spread_items() {}
};

void visit_document(const Report& report, DocumentVisitor& out);
void visit_document(const Request& request, const NextBoard& next, DocumentVisitor& out);
void visit_document(const Request& request, const BoardFile& file, DocumentVisitor& out);
/// Plays the game to its end.
void visit_document(TableGame& game, DocumentVisitor& out);

}  // namespace chutes
