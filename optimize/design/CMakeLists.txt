chutes_layer(design
  SOURCES aims.cpp design.cpp figures.cpp judge.cpp looks.cpp mean_screen.cpp sketch.cpp walker.cpp
  USES base game exact strategy fields)
