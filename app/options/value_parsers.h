// The kinds of value that options take, beyond counts, weights and keywords. Each throws Error.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "chutes/board_file.h"
#include "chutes/design.h"

namespace chutes {

bool parse_switch(std::string_view text);
/// "88" or "1-100,2372".
std::vector<BoardRange> parse_ranges(std::string_view text);
std::string ranges_text(const std::vector<BoardRange>& ranges);
/// Bytes, or a number with K, M, G or T, each 1024 of the last.
std::uint64_t parse_memory(std::string_view text);
/// A number from 0 to 1, or a percentage; without `ends`, strictly between them.
double parse_share(std::string_view text, bool ends);
double parse_precision(std::string_view text);
/// "1,6" or "1 6"; "none" for no numbers, so that a sweep can turn a rule off.
std::vector<int> parse_numbers(std::string_view text, std::uint64_t least, std::uint64_t most);
/// "15,55:2", or "none".
std::vector<SpecialSquare> parse_misses(std::string_view text);
std::string misses_text(const std::vector<SpecialSquare>& misses);
/// "5:25,80:3", or "none".
std::vector<Jump> parse_jumps(std::string_view text);
std::string jumps_text(std::span<const Jump> jumps);
/// "rolls.mean=30,rolls.sd=12", or one field alone to minimise or maximise; "none" for no aims.
std::vector<Aim> parse_aims(std::string_view text, AimKind kind);
/// Of those of one kind.
std::string aims_text(const std::vector<Aim>& aims, AimKind kind);
/// These may be 0 or negative.
int parse_roll(std::string_view text);
std::vector<int> parse_rolls(std::string_view text);
/// A count, "6", or what each face shows, "1,1,2,0,-2". It sets the faces, and a fair die that has them.
void parse_faces(std::string_view text, Rules& rules);
/// "ladders,die", either, or "none".
void parse_choices(std::string_view text, Rules& rules);
std::string choices_text(const Rules& rules);
/// "1,2,3/0,0,6", or "none".
std::vector<std::vector<int>> parse_bag(std::string_view text);
std::string bag_text(const std::vector<std::vector<int>>& bag);
std::vector<std::string> parse_names(std::string_view text);
/// "8", or "8x6" for 8 columns and 6 rows.
BoardShape parse_shape(std::string_view text);
std::string shape_text(BoardShape shape);
std::string parse_title(std::string_view text);

}  // namespace chutes
