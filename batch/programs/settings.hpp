#pragma once

// A TOML file of the teacher's. Each function throws Failure, with the place in the file.

#include <string>

#define TOML_HEADER_ONLY 0
#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>

#include "core/text/message.hpp"

namespace gridrun {

toml::table read_settings(const std::string& path);

/// The cause, at the key's line.
Message at_key(const toml::key& key, const Message& cause);

[[noreturn]] void refuse_setting(const toml::key& key, const Message& expected);

}  // namespace gridrun
