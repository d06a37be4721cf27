chutes_layer(base
  SOURCES error.cpp file.cpp memory.cpp numbers.cpp output.cpp parallel.cpp replacement.cpp stage.cpp
          terminal_text.cpp text.cpp text_file.cpp unfinished_files.cpp unicode.cpp
  LINKS ICU::uc TBB::tbb)
