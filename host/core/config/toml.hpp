// Reading settings from TOML: a file, or what follows `--set`.
#pragma once

#include "core/config/setting.hpp"

#include <filesystem>

namespace tenon::host {

Setting read_toml(const std::filesystem::path& file);

/// Applies KEY=VALUE. A value that is not TOML is text.
void assign(Setting& root, std::string_view assignment, const std::string& origin);

/// The value of a declared setting: `written`, or if that is null its default. Throws if it is
/// wrong.
Setting declared_value(const Setting* written, const tenon_setting& declared);

} // namespace tenon::host
