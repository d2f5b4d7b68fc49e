# shellcheck shell=bash
# What ./play, ./check and the other scripts share. All that it says goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

server_packages=(
    g++ cmake ninja-build pkgconf python3
    libglm-dev libfmt-dev libspdlog-dev libcli11-dev libutf8proc-dev
    libtomlplusplus-dev nlohmann-json3-dev libpugixml-dev libzstd-dev zlib1g-dev
    libbox2d-dev libenet-dev libsodium-dev libcpp-httplib-dev
)
game_packages=(
    "${server_packages[@]}"
    libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev libopenal-dev libgl1-mesa-dri libegl1
    fonts-sil-gentiumplus fonts-dejavu-core
)
develop_packages=(
    ccache mold libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev libtcod-dev
    xvfb xdotool x11-xkb-utils xkb-data iproute2
)

say() { echo "$*" >&2; }

# Installs those of the Debian packages that are missing. Without apt, configuring names them.
need_packages() {
    command -v apt-get >/dev/null || return 0
    local missing=() package known
    known=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for package in "$@"; do
        grep -qxF "installed $package" <<<"$known" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q)
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            say "These packages are missing, and there is no sudo. As root, run:"
            say "  apt-get install ${missing[*]}"
            exit 1
        fi
        apt=(sudo "${apt[@]}")
    fi
    say "Installing ${missing[*]}"
    "${apt[@]}" update >&2 || say "Some package lists could not be updated; trying those at hand."
    if ! "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2; then
        say "Could not install: ${missing[*]}"
        exit 1
    fi
}

# build PRESET TARGET [CMAKE_OPTION...]
build() {
    local preset=$1 target=$2 folder=$root/build/$1 log
    shift 2
    local needed=("${game_packages[@]}")
    [[ $preset != server ]] || needed=("${server_packages[@]}")
    if [[ ! -f $folder/build.ninja || $# -gt 0 ]]; then
        if ! log=$(cmake -S "$root" --preset "$preset" "$@" 2>&1); then
            say "$log"
            say "Gloam needs what Debian packages as: ${needed[*]}"
            exit 1
        fi
    fi
    # With their places left out of ccache's keys, other builds and checkouts share objects.
    CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1 \
        cmake --build "$folder" --target "$target" --parallel "$(nproc)" >&2 </dev/null || exit 1
}

# build_for_work PRESET TARGET: the same, with the tests and benchmarks on offer.
build_for_work() {
    need_packages "${game_packages[@]}" "${develop_packages[@]}"
    build "$1" "$2" -DGLOAM_DEVELOP=ON
}

# run_tests PRESET [CTEST_OPTION...]
run_tests() {
    ctest --test-dir "$root/build/$1" --parallel "$(nproc)" --output-on-failure \
        --no-tests=error "${@:2}"
}
