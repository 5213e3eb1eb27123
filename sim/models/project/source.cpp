#include "sim/models/project/source.h"

#include <algorithm>
#include <sstream>

#include "sim/base/error.h"
#include "sim/base/files.h"
#include "sim/base/process.h"
#include "sim/models/project/lexer.h"
#include "sim/models/verilator.h"

namespace raycaster {
namespace {

constexpr std::string_view kDefinesFile = "--define";  // what a message about a define calls it
constexpr std::string_view kLineDirective = "`line ";

// A folder of links to the user's folders and files, under their aliases.
class Stage {
 public:
  std::string add_folder(const fs::path& folder) { return link(fs::canonical(folder)); }

  std::string add_file(const fs::path& file) {
    const std::string name = file.filename();
    const fs::path path = fs::absolute(file);
    return name == plain_name(name) ? add_folder(path.parent_path()) + "/" + name : link(path);
  }

  TempDir root;
  std::map<std::string, fs::path> aliases;

 private:
  std::string link(const fs::path& target) {
    std::string alias = plain_name(target.filename());
    while (aliases.contains(alias) && aliases[alias] != target) alias.insert(0, "_");
    if (aliases.emplace(alias, target).second) fs::create_symlink(target, root / alias);
    return alias;
  }
};

// The real path for an alias, or for a path that starts with one. Empty for anything else.
fs::path real_path(const std::map<std::string, fs::path>& aliases, const std::string& path) {
  const size_t slash = path.find('/');
  const auto found = aliases.find(path.substr(0, slash));
  if (found == aliases.end()) return {};
  if (slash == std::string::npos) return found->second;
  return (found->second / path.substr(slash + 1)).lexically_normal();
}

std::vector<fs::path> files_read(const Source& source) {
  std::vector<fs::path> files;
  std::istringstream lines(source.text);
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with(kLineDirective) || !line.ends_with("\" 1")) continue;
    const size_t start = line.find('"') + 1;
    const std::string name = line.substr(start, line.rfind('"') - start);
    const fs::path file = name.starts_with('/') ? fs::path(name) : real_path(source.aliases, name);
    if (!file.empty() && std::ranges::find(files, file) == files.end()) files.push_back(file);
  }
  return files;
}

// What to do about one of Verilator's errors.
std::string_view advice_for(std::string_view errors) {
  const auto has = [&](std::string_view text) { return errors.find(text) != std::string::npos; };
  if (has("Cannot find include file")) return "Name the file's folder with --include.";
  if (has("Define or directive not defined")) return "Give the macro a value with --define.";
  if (has("module: 'sky130_fd_sc_") || has("module: 'sg13g2_") || has("module: 'gf180mcu_fd_sc_"))
    return "Name a Liberty file that has this cell with --liberty.";
  if (has("Cannot find file containing module")) {
    return "No source holds that module. Add its file; a hard macro needs a Verilog model, and a "
           "Git submodule needs 'git submodule update --init'.";
  }
  return {};
}

}  // namespace

std::string plain_name(std::string name) {
  const auto odd = [](unsigned char c) { return std::isalnum(c) == 0 && c != '.' && c != '-'; };
  std::ranges::replace_if(name, odd, '_');
  return name.empty() || name[0] == '.' || name[0] == '-' ? "_" + name : name;
}

std::string define_directives(const std::vector<std::string>& defines) {
  std::string text;
  for (const std::string& define : defines) {
    const size_t equals = define.find('=');
    const std::string name = define.substr(0, equals);
    if (!is_identifier(name) || define.find_first_of("\r\n") != std::string::npos) {
      throw BadInput("define '{}': expected NAME or NAME=VALUE", define);
    }
    text += fmt::format("`define {} {}\n", name,
                        equals == std::string::npos ? "1" : define.substr(equals + 1));
  }
  return text;
}

std::string Source::with_real_paths(std::string_view output) const {
  std::string result;
  while (!output.empty()) {
    const std::string word(output.substr(0, output.find_first_of(" :\n")));
    const std::string_view rest = output.substr(word.size());
    const bool before_line = rest.size() > 1 && rest[0] == ':' && std::isdigit(rest[1]) != 0;
    const fs::path path = before_line ? real_path(aliases, word) : fs::path();
    result += path.empty() ? word : path.string();
    result += rest.substr(0, 1);
    output = rest.substr(std::min<size_t>(1, rest.size()));
  }
  return result;
}

std::string Source::place_of(size_t position) const {
  // A directive, such as `line 12 "src/top.v" 0, gives the place of the line after it.
  const size_t directive = text.rfind(kLineDirective, position);
  if (directive == std::string::npos) return {};
  const std::string_view since = std::string_view(text).substr(directive, position - directive);
  const Tokens fields = tokens_of(since.substr(1, since.find('\n')));
  const int64_t line = std::stoi(std::string(fields.at(1))) + std::ranges::count(since, '\n') - 1;
  return with_real_paths(fmt::format("{}:{}", fields.at(2).substr(1, fields[2].size() - 2), line));
}

std::string Source::errors_in(std::string_view output) const {
  constexpr int kMostErrors = 5;
  std::string errors;
  int count = 0;
  bool wanted = false;
  std::istringstream lines(with_real_paths(output));
  for (std::string line; std::getline(lines, line);) {
    const auto has = [&](std::string_view part) { return line.find(part) != std::string::npos; };
    if (line.starts_with('%')) {
      wanted = line.starts_with("%Error") && !has("Exiting due to") && !has("no search path") &&
               ++count <= kMostErrors;
    }
    if (has("... Looked in")) wanted = false;  // a list of aliases
    // The chain of includes is that of the one text, not of the user's files.
    if (wanted && !has("... See the manual") && !has("In file included from"))
      errors += line + '\n';
  }
  if (errors.empty()) errors = output;
  errors += advice_for(errors);
  if (errors.ends_with('\n')) errors.pop_back();
  return errors;
}

Source preprocess(const Design& design, const std::stop_token& stop) {
  Stage stage;
  Command command = Verilator::installed().command({"-E", "-Wno-fatal", "--relative-includes"});
  command.folder = stage.root.path();
  command.standard_output = stage.root / "-text";
  for (const fs::path& folder : design.include_paths) {
    if (!fs::is_directory(folder)) throw BadInput("{}: no such include folder", folder.string());
    command.arguments.push_back("-I" + stage.add_folder(folder));
  }
  write_file(stage.root / kDefinesFile, define_directives(design.defines));
  command.arguments.push_back(fmt::format("./{}", kDefinesFile));
  for (const fs::path& file : design.sources) {
    if (!fs::is_regular_file(file)) throw BadInput("{}: no such source file", file.string());
    command.arguments.push_back("-I" + stage.add_folder(fs::absolute(file).parent_path()));
    command.arguments.push_back(stage.add_file(file));
  }

  const Outcome outcome = run_process(command, stop);
  require_room(stage.root.path());
  Source source{.text = read_file(command.standard_output), .aliases = stage.aliases};
  if (!outcome.ok()) throw BadInput("{}", source.errors_in(outcome.output));
  source.files = files_read(source);
  return source;
}

Source simulated_source(const Design& design, const std::stop_token& stop) {
  return design.cell_free_source ? *design.cell_free_source : preprocess(design, stop);
}

}  // namespace raycaster
