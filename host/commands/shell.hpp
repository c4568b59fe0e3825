// Words for commands that are printed, or written to a script.
#pragma once

#include <boost/algorithm/string/replace.hpp>

#include <string>

namespace tenon::host {

/// Quoted, if a shell would take it for anything but one word.
inline std::string for_the_shell(const std::string& word) {
    const bool plain = word.find_first_of(" \t\n'\"\\$`&|;<>()*?[]{}#~!") == std::string::npos;
    return plain ? word : "'" + boost::replace_all_copy(word, "'", "'\\''") + "'";
}

} // namespace tenon::host
