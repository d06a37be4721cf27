# What cmake --install and cpack -G DEB deliver.
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/chutes)
foreach(folder base game boards sim analysis/exact analysis/strategy analysis/compare optimize optimize/design)
  cmake_path(GET folder FILENAME layer)
  install(TARGETS chutes_layer_${layer} EXPORT chutes-targets)
  install(DIRECTORY ${folder}/include/ TYPE INCLUDE)
endforeach()
install(TARGETS chutes_layer_fields chutes_game chutes_sim chutes_analysis chutes_optimize chutes_all EXPORT chutes-targets)
install(EXPORT chutes-targets NAMESPACE chutes:: DESTINATION ${package_dir})
write_basic_package_version_file(chutes-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/chutes-config.cmake cmake/dependencies.cmake
              ${PROJECT_BINARY_DIR}/chutes-config-version.cmake DESTINATION ${package_dir})
install(FILES CHANGELOG.md README.md TYPE DOC)
install(DIRECTORY docs experiments results TYPE DOC)

if(TARGET chutes_program)
  install(TARGETS chutes_program)
  install(FILES ${PROJECT_BINARY_DIR}/cli/chutes.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${PROJECT_BINARY_DIR}/cli/chutes.bash RENAME chutes
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The chutes project")
set(CPACK_PACKAGE_DESCRIPTION "The chutes program, its manual, and the C++ library with its CMake package.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# To link the library, and to share an experiment among machines.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "libfmt-dev, libglpk-dev, libgmp-dev, libhwy-dev, libicu-dev, libnlopt-dev, libtbb-dev, libyaml-cpp-dev, openmpi-bin")
include(CPack)
