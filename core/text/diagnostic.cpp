#include "core/text/diagnostic.hpp"

#include "core/text/encoding.hpp"

namespace gridrun {

Message with_line(const Diagnostic& said) {
  return said.line > 0 ? message("check.at-line", said.line, said.message) : said.message;
}

Message at_path(std::string_view path, const Message& cause) {
  return list_of({literal(display_name(path)), cause}, ": ");
}

Message at_line(std::string_view path, int line, const Message& cause) {
  return at_path(std::string(path) + ':' + std::to_string(line), cause);
}

}  // namespace gridrun
