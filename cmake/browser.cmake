# What the layers link when Emscripten builds the page. scripts/page gathers it in CHUTES_PAGE_LIBRARIES: the headers in
# include/, two libraries' sources, and the texts in licences/.
enable_language(C)
add_compile_options(-msimd128 -fwasm-exceptions)
add_link_options(-msimd128 -fwasm-exceptions)
add_compile_definitions(FMT_HEADER_ONLY HWY_COMPILE_ONLY_STATIC BOOST_NO_CXX98_FUNCTION_BASE)
include_directories(SYSTEM ${CHUTES_PAGE_LIBRARIES}/include)

# These are only headers here, or are left out.
foreach(library fmt::fmt hwy::hwy Boost::headers nlohmann_json::nlohmann_json ICU::uc TBB::tbb
                chutes_dependency::gmp chutes_dependency::glpk)
  add_library(${library} INTERFACE IMPORTED)
endforeach()

set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
foreach(switch BUILD_SHARED_LIBS NLOPT_CXX NLOPT_PYTHON NLOPT_OCTAVE NLOPT_MATLAB NLOPT_GUILE NLOPT_SWIG NLOPT_TESTS)
  set(${switch} OFF CACHE BOOL "")
endforeach()
add_subdirectory(${CHUTES_PAGE_LIBRARIES}/nlopt nlopt EXCLUDE_FROM_ALL)
target_compile_options(nlopt PRIVATE -O2 -w -ffp-contract=off)
add_library(chutes_dependency::nlopt ALIAS nlopt)

file(GLOB yaml_sources ${CHUTES_PAGE_LIBRARIES}/yaml-cpp/src/*.cpp)
list(FILTER yaml_sources INCLUDE REGEX
     "/(depthguard|directives|exceptions|exp|null|parser|regex_yaml|scan[a-z]*|simplekey|singledocparser|stream|tag)\\.cpp$")
add_library(chutes_yaml STATIC ${yaml_sources})
target_include_directories(chutes_yaml SYSTEM PUBLIC ${CHUTES_PAGE_LIBRARIES}/yaml-cpp/include)
target_compile_features(chutes_yaml PRIVATE cxx_std_17)
target_compile_options(chutes_yaml PRIVATE -Oz -w -include cstdint)
add_library(chutes_dependency::yaml-cpp ALIAS chutes_yaml)
