// One cell of CSV.
#pragma once

#include "app/results/fields.h"

namespace chutes {

/// Null is empty, and text is made safe for CSV and for spreadsheets.
std::string csv_text(const FieldValue& value);

}  // namespace chutes
