# What the libraries link. The installed package reads this file too.
find_package(Boost 1.74 CONFIG REQUIRED)
find_package(fmt 8 CONFIG REQUIRED)
find_package(hwy 1.0 CONFIG REQUIRED)
find_package(ICU 67 REQUIRED COMPONENTS uc)
find_package(TBB 2021 CONFIG REQUIRED)

# Found by file: GMP ships no CMake package, and Debian ships two of one name for NLopt.
foreach(library gmp nlopt)
  if(NOT TARGET chutes_dependency::${library})
    find_path(CHUTES_${library}_INCLUDE ${library}.h REQUIRED)
    find_library(CHUTES_${library}_LIBRARY ${library} REQUIRED)
    add_library(chutes_dependency::${library} UNKNOWN IMPORTED GLOBAL)
    set_target_properties(chutes_dependency::${library} PROPERTIES
      IMPORTED_LOCATION ${CHUTES_${library}_LIBRARY}
      INTERFACE_INCLUDE_DIRECTORIES ${CHUTES_${library}_INCLUDE})
  endif()
endforeach()
