// The output formats, for one command and for a study.
#pragma once

#include "describe/document.h"
#include "options/option_table.h"
#include "results/report.h"
#include "system/output.h"
#include "system/terminal_text.h"

namespace chutes::cli {

/// The version of the JSON and CSV fields.
inline constexpr int kSchema = 1;

/// Opens a JSON document, and writes its `schema`, `command`, `version`, `settings` and `warnings`.
void write_json_head(const Settings& settings, const std::vector<std::string>& warnings, Output& output);
/// Follows the head, or another member.
void write_json_member(std::string_view name, const Json& value, Output& output);
/// A member that is a list of objects, one a line. `item` gives each in turn, and then "".
void write_json_list(std::string_view name, const std::function<std::string(std::size_t)>& item,
                     Output& output);

void write_json(const Report& report, Output& output);
void write_json(const Study& study, Output& output);

void write_csv(const Report& report, Output& output);
void write_csv(const Study& study, Output& output);

void write_html(const Report& report, Output& output);
void write_html(const Study& study, Output& output);

std::string as_text(const Document& document, const Screen& screen);

}  // namespace chutes::cli
