chutes_layer(optimize
  SOURCES optimize.cpp die/box.cpp die/local_search.cpp die/objective.cpp die/problem.cpp die/search.cpp
          proof/box_bound.cpp proof/proof.cpp
  USES base game sim exact
  LINKS chutes_dependency::nlopt)
