# What the libraries link. The installed package reads this file too.

# Defines their targets, and sets the variable named `missing` to those not found. Being a function, it changes none
# of the caller's other variables.
function(chutes_find_dependencies missing)
  set(absent "")
  macro(chutes_find name)
    find_package(${name} ${ARGN} QUIET)
    if(NOT ${name}_FOUND)
      list(APPEND absent ${name})
    endif()
  endmacro()
  chutes_find(fmt 8 CONFIG)
  chutes_find(hwy 1.0 CONFIG)
  chutes_find(ICU 67 COMPONENTS uc)
  chutes_find(TBB 2021 CONFIG)

  # Found by file: GLPK and GMP ship no CMake package, Debian ships two of one name for NLopt, and yaml-cpp's target
  # changes its name between versions.
  foreach(library glpk gmp nlopt yaml-cpp)
    find_path(CHUTES_${library}_INCLUDE NAMES ${library}.h ${library}/yaml.h)
    find_library(CHUTES_${library}_LIBRARY ${library})
    if(NOT CHUTES_${library}_INCLUDE OR NOT CHUTES_${library}_LIBRARY)
      list(APPEND absent ${library})
    elseif(NOT TARGET chutes_dependency::${library})
      add_library(chutes_dependency::${library} UNKNOWN IMPORTED GLOBAL)
      set_target_properties(chutes_dependency::${library} PROPERTIES
        IMPORTED_LOCATION ${CHUTES_${library}_LIBRARY}
        INTERFACE_INCLUDE_DIRECTORIES ${CHUTES_${library}_INCLUDE})
    endif()
  endforeach()
  list(JOIN absent ", " absent)
  set(${missing} "${absent}" PARENT_SCOPE)
endfunction()
