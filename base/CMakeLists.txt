# What a browser lacks is behind module.h, parallel.h, unicode.h and big_numbers.h.
chutes_layer(base
  SOURCES error.cpp file.cpp memory.cpp numbers.cpp output.cpp replacement.cpp special_functions.cpp stage.cpp
          suggestion.cpp terminal_text.cpp text.cpp text_file.cpp unfinished_files.cpp
          ${CHUTES_PLATFORM}/module.cpp ${CHUTES_PLATFORM}/parallel.cpp ${CHUTES_PLATFORM}/unicode.cpp
  LINKS ICU::uc TBB::tbb ${CMAKE_DL_LIBS})
target_compile_definitions(chutes_layer_base PRIVATE CHUTES_MODULE_DIR="${CHUTES_MODULE_DIR}")
