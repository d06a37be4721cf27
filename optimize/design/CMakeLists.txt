chutes_layer(design
  SOURCES aim_checks.cpp aims.cpp design.cpp even_starts.cpp figures.cpp judge.cpp looks.cpp mean_screen.cpp
          preferences.cpp sketch.cpp table_judge.cpp walker.cpp work.cpp
  USES base game sim exact strategy fields)
