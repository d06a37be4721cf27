// Charts and boards as SVG.
#pragma once

#include "report/document.h"

namespace chutes {

/// Users' text, made safe for HTML and SVG.
std::string escaped(std::string_view text);

/// A picture, before it is set in a page or in a file of its own.
struct Drawing {
  struct Key {
    std::string sample;  ///< SVG, 36 wide and 18 high
    std::string name;
  };

  double width = 0;
  double height = 0;
  int font_size = 0;
  std::string body;  ///< SVG
  std::string label;
  std::string caption;
  std::vector<Key> legend = {};
};

/// The colour of a square with so many rolls left, on a board whose most is `longest`; grey if it is stuck.
std::string shade_of(double rolls_left, double longest);

Drawing draw(const Chart& chart);
Drawing draw(const BoardDrawing& drawing);
Drawing draw(const GameBoard& game);

/// A whole <figure>, with its legend and caption.
std::string html_figure(const Drawing& drawing);
/// A whole file, with its legend below it. The caption is its title, for a paper to set.
std::string svg_file(const Drawing& drawing);

}  // namespace chutes
