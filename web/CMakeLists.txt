chutes_layer(web
  SOURCES answers.cpp appraisal.cpp board_view.cpp controls.cpp job.cpp query.cpp routes.cpp simulation.cpp tiles.cpp
          tools.cpp wording.cpp
  USES base game boards sim exact strategy fields app report commands
  LINKS nlohmann_json::nlohmann_json)
