// Gabow's search for strong components. Boost.Graph's takes longer to compile than the code that uses it.
#pragma once

#include <utility>
#include <vector>

namespace chutes {

/// The component of each node, given the nodes that each leads to. No edge leads to a higher component.
inline std::vector<int> strong_components(const std::vector<std::vector<int>>& edges) {
  constexpr int kNone = -1;
  std::vector<int> component(edges.size(), kNone);
  std::vector<int> open;                          // seen, but in no component yet
  std::vector<int> place(edges.size(), kNone);    // in `open`
  std::vector<int> starts;                        // the places at which a component may begin
  std::vector<std::pair<int, std::size_t>> path;  // nodes, and how many of their edges are followed
  const auto reach = [&](int node) {
    if (place[node] == kNone) {
      place[node] = static_cast<int>(open.size());
      open.push_back(node);
      starts.push_back(place[node]);
      path.emplace_back(node, 0);
    }
    while (component[node] == kNone && starts.back() > place[node]) starts.pop_back();
  };
  int found = 0;
  for (int root = 0; std::cmp_less(root, edges.size()); ++root) {
    for (reach(root); !path.empty();) {
      const auto [node, followed] = path.back();
      if (followed < edges[node].size()) {
        ++path.back().second;
        reach(edges[node][followed]);
        continue;
      }
      path.pop_back();
      if (starts.back() != place[node]) continue;
      starts.pop_back();
      for (; component[node] == kNone; open.pop_back()) component[open.back()] = found;
      ++found;
    }
  }
  return component;
}

}  // namespace chutes
