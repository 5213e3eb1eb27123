cmake_minimum_required(VERSION 3.22)
project(raycaster VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "A VGA raycaster chip and its cycle-accurate simulator")

option(RAYCASTER_TESTS "Build the tests" OFF)

execute_process(COMMAND verilator --version OUTPUT_VARIABLE verilator_version)
string(REGEX MATCH "[0-9]+\\.[0-9]+" verilator_version "${verilator_version}")
if(NOT verilator_version OR verilator_version VERSION_LESS 5.006)
  message(FATAL_ERROR "Verilator 5.006 or later is needed, and the PATH has '${verilator_version}'. "
          "conda-forge has one:\n"
          "    micromamba create -p ~/verilator -c conda-forge verilator\n"
          "    export PATH=~/verilator/bin:$PATH")
endif()

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# The C library is linked from the same objects as the program.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_compile_options(-fno-semantic-interposition)
# A group is one translation unit. Most of the time goes to libraries' headers, so compiling and
# linting take a fraction as long. -DCMAKE_UNITY_BUILD=OFF suits an editor better.
option(CMAKE_UNITY_BUILD "Compile each group as one file" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)

# The build tree is laid out like an installation, so the program finds its files the same way in
# both: bin/, lib/raycaster/ for the compiled chips, share/raycaster/ for sources it needs at run time.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(RAYCASTER_LIB ${PROJECT_BINARY_DIR}/lib/raycaster)
set(RAYCASTER_SHARE ${PROJECT_BINARY_DIR}/share/raycaster)
file(MAKE_DIRECTORY ${RAYCASTER_LIB} ${RAYCASTER_SHARE})
foreach(folder rtl constraints sim/models/harness sim/models/generated/fast_path
               sim/models/board/parts sim/chips/classic/testbench)
  cmake_path(GET folder FILENAME name)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${RAYCASTER_SHARE}/${name} SYMBOLIC)
  install(DIRECTORY ${folder} DESTINATION share/raycaster)
endforeach()

# raycaster_sources(TARGET FOLDER): gives the target every .cpp file under the folder, but for those
# that are compiled with a model or are targets of their own.
function(raycaster_sources target folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/harness/[a-z_/]+\\.cpp$|/main\\.cpp$|/library/raycaster\\.cpp$")
  target_sources(${target} PRIVATE ${sources})
endfunction()

add_subdirectory(sim)
add_subdirectory(golden)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION share/doc/raycaster)
install(DIRECTORY docs DESTINATION share/doc/raycaster)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Raycaster project")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION electronics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The built-in chips run without these. They build other designs, traces and videos, and sign off.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "verilator (>= 5.006), g++, make, zlib1g-dev, liblz4-dev, ffmpeg, yosys")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "iverilog, opensta, nextpnr-ice40, fpga-icestorm, gtkwave")
include(CPack)

if(RAYCASTER_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
