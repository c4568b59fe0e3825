#include "os/trace.hpp"

#include "os/child.hpp"
#include "os/environment.hpp"

#include <dlfcn.h>
#include <link.h>
#include <unwind.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <map>
#include <set>
#include <sstream>
#include <vector>

namespace tenon::os {
namespace {

constexpr int most_calls = 64;

struct Call {
    std::string offset;
    std::string library; ///< Empty for the host.
    int repeats = 0;
    std::string source; ///< Its function and line, and those of each that it is inlined in.
};

/// The system's libraries end in a version, and plugins do not.
bool is_of_the_system(const Call& call) {
    const size_t ending = call.library.rfind(".so.");
    return ending != std::string::npos && std::isdigit(call.library[ending + 4]) != 0;
}

std::vector<Call> calls_in(std::string_view lines) {
    std::vector<Call> calls;
    std::istringstream stream{std::string(lines)};
    bool has_left_the_host = false;
    for (Call call;
         stream >> call.offset && stream.ignore() && std::getline(stream, call.library);) {
        const bool in_host = call.library.empty();
        if (in_host && has_left_the_host) {
            break;
        }
        has_left_the_host |= !in_host && !is_of_the_system(call);
        if (!calls.empty() && is_of_the_system(calls.back()) && is_of_the_system(call)) {
            calls.back() = call; // Of the system's calls, only the way in tells anything.
        } else if (!calls.empty() && calls.back().offset == call.offset) {
            ++calls.back().repeats;
        } else {
            calls.push_back(call);
        }
    }
    return calls;
}

/// From addr2line's "FUNCTION at FILE:LINE". `place` stands in for a file that it does not know.
std::string tidied(std::string line, const std::string& place) {
    for (const std::string_view noise : {" (inlined by) ", "(anonymous namespace)::"}) {
        for (size_t at = 0; (at = line.find(noise)) != std::string::npos;) {
            line.erase(at, noise.size());
        }
    }
    line = line.substr(0, line.find(" (discriminator"));
    const size_t at = line.find(" at ");
    if (at == std::string::npos || line.ends_with(":?") || line.ends_with(":0")) {
        return at == std::string::npos ? line : line.substr(0, at) + " in " + place;
    }
    return line.substr(0, at + 4) +
           std::filesystem::path(line.substr(at + 4)).lexically_normal().string();
}

std::filesystem::path file_of(const Call& call) {
    return call.library.empty() ? program_path() : std::filesystem::path(call.library);
}

/// What addr2line says of each call, or nothing. It is slow to start, so it runs once a library.
void look_up(std::vector<Call>& calls) {
    std::map<std::filesystem::path, std::vector<Call*>> by_file;
    for (Call& call : calls) {
        by_file[file_of(call)].push_back(&call);
    }
    for (const auto& [file, own] : by_file) {
        std::vector<std::string> command{
            "addr2line", "--pretty-print", "--functions", "--inlines", "--demangle", "-e", file};
        std::ranges::transform(own, std::back_inserter(command), &Call::offset);
        const ChildResult found = run_program(command, {.limit = std::chrono::seconds(10)});
        std::istringstream lines(found.returned ? found.output : "");
        size_t begun = 0;
        for (std::string line; std::getline(lines, line);) {
            if (line.starts_with("addr2line:")) {
                continue; // A warning.
            }
            begun += line.starts_with(" (inlined by)") ? 0U : 1U;
            if (begun >= 1 && begun <= own.size()) {
                own[begun - 1]->source += line + "\n";
            }
        }
    }
}

std::string describe_call(const Call& call) {
    const std::string place = file_of(call).filename().string() + "+0x" + call.offset;
    std::istringstream lines(call.source.empty() || call.source.starts_with("??") ? place
                                                                                  : call.source);
    std::string text;
    for (std::string line; std::getline(lines, line);) {
        // The wrappers that carry a call across the ABI are in every trace.
        if (line.find("/include/tenon/") == std::string::npos) {
            text += "\n  " + tidied(line, place);
        }
    }
    return call.repeats == 0 ? text : text + "\n  ... which called itself again and again";
}

} // namespace

void Trace::take(const void* from) noexcept {
    struct Walk {
        Trace* trace;
        uintptr_t from;
        int calls = 0;
    } walk{this, reinterpret_cast<uintptr_t>(from)};

    clear();
    _Unwind_Backtrace(
        [](_Unwind_Context* context, void* data) {
            auto& [trace, first, calls] = *static_cast<Walk*>(data);
            int interrupted = 0;
            const uintptr_t address = _Unwind_GetIPInfo(context, &interrupted);
            if (calls == 0 && address != first && interrupted == 0) {
                return _URC_NO_REASON;
            }
            // A return address is just after its call, and may be on the next line.
            const bool goes_on =
                trace->add(address - (interrupted != 0 ? 0 : 1)) && ++calls < most_calls;
            return goes_on ? _URC_NO_REASON : _URC_END_OF_STACK;
        },
        &walk);
}

bool Trace::add(uintptr_t address) noexcept {
    dl_find_object found{};
    if (_dl_find_object(std::bit_cast<void*>(address), &found) != 0) {
        return false;
    }
    const std::string_view library = found.dlfo_link_map->l_name;
    if (text_.size() - size_ < library.size() + 2 * sizeof address + 2) {
        return false;
    }
    char* end =
        std::to_chars(&text_[size_], text_.end(), address - found.dlfo_link_map->l_addr, 16).ptr;
    *end++ = ' ';
    end = std::ranges::copy(library, end).out;
    *end++ = '\n';
    size_ = static_cast<size_t>(end - text_.data());
    return true;
}

std::string describe_trace(std::string_view lines) {
    std::string text;
    std::set<std::string> described;
    std::vector<Call> calls = calls_in(lines);
    look_up(calls);
    for (const Call& call : calls) {
        // Functions that call each other without end show once.
        if (described.insert(call.library + call.offset).second) {
            text += describe_call(call);
        }
    }
    return text;
}

Trace& last_throw() {
    thread_local Trace trace;
    return trace;
}

} // namespace tenon::os
