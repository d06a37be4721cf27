# shellcheck shell=bash disable=SC2034 # its variables are for the scripts that read it
# Shared by the scripts: installs what is missing and builds what is stale. Messages go to standard error.
set -o pipefail

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)
challenge=$(readlink -m "${CHUTES_CHALLENGE_FILE:-$root/../shared/data/chutes_and_ladders.txt}")

# Each need is a Debian package, then the command or header by which it is known on any system.
needs_program=(g++:c++ cmake:cmake ninja-build:ninja libboost-dev:boost/random.hpp
  libboost-program-options-dev:boost/program_options.hpp libnlopt-dev:nlopt.h libhwy-dev:hwy/highway.h
  libtbb-dev:tbb/task_arena.h libfmt-dev:fmt/format.h nlohmann-json3-dev:nlohmann/json.hpp libgmp-dev:gmp.h
  libicu-dev:unicode/uchar.h libglpk-dev:glpk.h libyaml-cpp-dev:yaml-cpp/yaml.h pkg-config:pkg-config librsvg2-dev:pkg-config fonts-dejavu-core:fc-list)
needs_tests=("${needs_program[@]}" libboost-test-dev:boost/test/unit_test.hpp)
needs_sanitizers=("${needs_tests[@]}" clang-19:clang++-19 libclang-rt-19-dev:clang++-19)
needs_eigen=libeigen3-dev:eigen3/Eigen/src/Core/util/Macros.h

say() { printf 'chutes: %s\n' "$*" >&2; }

die() {
  say "$@"
  exit 2
}

enter_scratch() {
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  cd "$scratch" || exit 2
}

has() {
  if command -v dpkg-query >/dev/null && dpkg-query -W -f '${db:Status-Status}' "${1%%:*}" 2>/dev/null | grep -q '^installed'; then
    return 0
  fi
  case $1 in
    # Debian splits Boost's libraries from its headers, and clang's runtimes from clang. Only PDF needs the others.
    libboost-*-dev:* | libclang-* | librsvg* | fonts-*) ! command -v apt-get >/dev/null || return 1 ;;
  esac
  case ${1#*:} in
    *.h | *.hpp) printf '#include <%s>\n' "${1#*:}" | c++ -x c++ -std=c++20 -E - >/dev/null 2>&1 ;;
    *) command -v "${1#*:}" >/dev/null ;;
  esac
}

# The version of Highway that the compiler finds, or else that dpkg has, or else that apt offers; perhaps none.
highway_version() {
  local packaged found
  packaged=$(dpkg-query -W -f '${db:Status-Status} ${Version}' libhwy-dev 2>/dev/null | sed -n 's/^installed //p')
  # Asking the compiler would slow every run.
  [[ $packaged == [1-9]* ]] ||
    found=$(printf '#include <hwy/highway.h>\nhighway HWY_MAJOR HWY_MINOR\n' | c++ -x c++ -E -P - 2>/dev/null |
      sed -n 's/^highway \([0-9]\+\) \([0-9]\+\)$/\1.\2/p')
  echo "${found:-${packaged:-$(LC_ALL=C apt-cache policy libhwy-dev 2>/dev/null | sed -n 's/^ *Candidate: \([0-9]\)/\1/p')}}"
}

refuse_old_highway() {
  local version
  version=$(highway_version)
  [[ $version != 0.* ]] ||
    die "this system's Highway (libhwy-dev) is $version, and 1.0 or later is needed." \
      "Use Debian 12 or later or Ubuntu 24.04 or later, or install a newer Highway from its source."
}

install_missing() {
  local need missing=() as_root=()
  [[ $* != *libhwy-dev* ]] || refuse_old_highway
  for need in "$@"; do has "$need" || missing+=("${need%%:*}"); done
  ((${#missing[@]} > 0)) || return 0
  ((EUID == 0)) || as_root=(sudo)
  if ! command -v apt-get >/dev/null || ! command -v "${as_root[0]:-apt-get}" >/dev/null; then
    die "these are missing, by their Debian names; install them and try again: ${missing[*]}"
  fi
  say "installing ${missing[*]}${as_root[0]:+, with sudo}"
  "${as_root[@]}" apt-get update -qq </dev/null >&2 || say "the package lists could not be updated"
  # A new system has no lists until now.
  [[ $* != *libhwy-dev* ]] || refuse_old_highway
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    "${missing[@]}" </dev/null >&2 || exit 2
}

# build PRESET TARGET [NAME=VALUE...]: configures if the folder is new or lacks one of these settings.
build() {
  local preset=$1 target=$2 folder=$root/build setting stale=false
  shift 2
  [[ $preset == release ]] || folder+=-$preset
  mkdir -p "$folder"
  (
    # Several commands of one pipeline may get here at once.
    if command -v flock >/dev/null; then flock 9; fi
    [[ -f $folder/build.ninja ]] || stale=true
    for setting in "$@"; do
      grep -qs "^${setting%%=*}:[A-Z]*=${setting#*=}\$" "$folder/CMakeCache.txt" || stale=true
    done
    # MPI that was installed since the folder was configured.
    if ! $stale && command -v mpicc >/dev/null && grep -qs '^CHUTES_WITH_MPI:BOOL=ON' "$folder/CMakeCache.txt" &&
      ! grep -qs mpi_module "$folder/build.ninja"; then
      cmake -S "$root" -B "$folder" --log-level=WARNING -U 'MPI_*' >/dev/null || exit 2
    fi
    # A folder that was made by hand with another generator keeps it.
    if [[ -f $folder/Makefile ]]; then
      cmake -S "$root" -B "$folder" --log-level=WARNING "${@/#/-D}" >/dev/null || exit 2
    elif $stale; then
      cmake -S "$root" --preset "$preset" --log-level=WARNING "${@/#/-D}" || exit 2
    fi
    cmake --build "$folder" --target "$target" --parallel "$(nproc)" | sed -u '/^ninja: no work to do/d'
    ((PIPESTATUS[0] == 0)) || exit 2
  ) 9>"$folder/.lock" </dev/null >&2
}

# install_from_conda_forge FOLDER PACKAGE...: for tools that Debian lacks.
install_from_conda_forge() {
  local folder=$1 list=$1/tools.txt
  shift
  [[ ! -f $list || $(<"$list") != "$*" ]] || return 0
  command -v micromamba >/dev/null || die "this takes some tools from conda-forge; install micromamba first"
  say "installing tools from conda-forge in $folder"
  rm -rf "$folder"
  micromamba create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge "$@" </dev/null >&2 || exit 2
  echo "$*" >"$list"
}

# Python, with the tools that build and check the module. Debian 12 lacks some, so all are conda-forge's.
python_tools=$root/build-python/tools
build_requirements() { sed -n 's/^requires = //p' "$root/pyproject.toml" | grep -o '"[^"]*"' | tr -d '"'; }
install_python_tools() {
  local wanted
  mapfile -t wanted < <(cat "$root/python/tools.txt" && build_requirements)
  install_from_conda_forge "$python_tools" "${wanted[@]}"
}

# Builds the wheel, and installs it in a new environment in the scratch folder, whose interpreter is $python.
install_wheel() {
  install_python_tools
  "$python_tools/bin/python" -m pip wheel --quiet --no-index --no-deps --no-build-isolation --check-build-dependencies \
    --wheel-dir "$scratch" --config-settings build-dir="$root/build-wheel" \
    --config-settings cmake.define.CHUTES_WARNINGS_AS_ERRORS=ON "$root" >&2
  "$python_tools/bin/python" -m venv --system-site-packages --without-pip "$scratch/venv"
  python=$scratch/venv/bin/python
  "$python" -m pip install --quiet --no-index --root-user-action ignore "$scratch"/chutes-*.whl >&2
}

# Two browsers and Node, with the packages that check the workbench's page.
install_web_tools() {
  install_missing chromium:chromium firefox-esr:firefox-esr nodejs:node npm:npm
  [[ $root/web/node_modules/.package-lock.json -nt $root/web/package-lock.json ]] ||
    npm ci --prefix "$root/web" --silent --no-audit --no-fund --ignore-scripts </dev/null >&2 || exit 2
}

build_program() {
  install_missing "${needs_program[@]}"
  local settings=()
  # The tests need Boost.Test, which the program does not.
  [[ -f $root/build/CMakeCache.txt ]] || has "${needs_tests[-1]}" || settings=(CHUTES_BUILD_TESTS=OFF)
  build release chutes_program "${settings[@]}"
}
