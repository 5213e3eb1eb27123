target_link_libraries(models PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml)

# source_hash(NAME GLOB...): the constant NAME in NAME.h is a hash of those files. The cache's keys
# hold these, so a change to the code that makes an entry makes it again.
function(source_hash name)
  file(GLOB files CONFIGURE_DEPENDS ${ARGN})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  set(hash "")
  foreach(file IN LISTS files)
    file(SHA256 ${file} part)
    string(SHA256 hash "${hash}${part}")
  endforeach()
  file(CONFIGURE OUTPUT ${name}.h CONTENT "constexpr const char* @name@ = \"@hash@\";\n" @ONLY)
endfunction()

set(both verilator.cpp project/lexer.cpp project/workarounds.cpp)
source_hash(kBuilderHash ${both} builder.cpp compiler.cpp toolchain.cpp generated/*.cpp)
source_hash(kReviewHash ${both} review/* board/signal_names.cpp)
target_include_directories(models SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

add_subdirectory(harness)
