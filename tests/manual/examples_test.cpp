// The manual's examples, but for the tutorial's.

#include "manual/page.hpp"
#include "support/process.hpp"
#include "support/sanitizers.hpp"

#include <tenon/spelling.hpp>

#include <boost/algorithm/string/trim.hpp>
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace tenon::test {
namespace {

bool has(const Block& block, std::string_view text) {
    return block.code.find(text) != std::string::npos;
}

std::vector<Block> all_blocks() {
    std::vector<Block> all;
    for (const fs::path& page : pages()) {
        if (page.filename() != "tutorial.md") {
            std::ranges::copy(blocks_of(page), std::back_inserter(all));
        }
    }
    return all;
}

/// Without excerpts, which are tested where they come from.
std::vector<Block> examples_in(const std::string& language) {
    std::vector<Block> blocks = all_blocks();
    std::erase_if(blocks, [&](auto& b) { return b.language != language || b.mark == "from"; });
    EXPECT_FALSE(blocks.empty());
    return blocks;
}

bool is_program(const Block& block) {
    return has(block, "#include") && (has(block, "_GAME(") || has(block, "_PLUGIN("));
}

testing::AssertionResult compiles(const Words& compiler, const std::string& source) {
    const Scratch scratch;
    scratch.write("source", source);
    return run(compiler + Words{"-fsyntax-only", "-Wall", "-Wextra", "-Werror", "-Wno-unused",
                                "-Wno-unused-parameter", "-I", source_folder / "api/include", "-I",
                                source_folder / "kit/include", scratch / "source"})
        .succeeded();
}

/// Compiles each program by itself, and the fragments together, each within what `wrap` gives: a
/// format for its number, what it is given, and its code.
void compile_examples(const std::string& language, const Words& compiler, std::string includes,
                      const std::function<const char*(const Block&)>& wrap) {
    std::string fragments;
    for (int number = 0; const Block& block : examples_in(language)) {
        std::string code =
            fmt::format("\n#line {} \"{}\"\n", block.line, block.page.filename().string());
        if (is_program(block)) {
            EXPECT_TRUE(compiles(compiler, code + block.code));
            continue;
        }
        for (const std::string& line : lines_of(block.code)) {
            (line.starts_with("#include") ? includes : code) += line;
            includes += '\n';
            code += '\n';
        }
        fragments += fmt::format(fmt::runtime(wrap(block)), ++number,
                                 block.mark == "given" ? block.argument : "", code);
    }
    EXPECT_TRUE(compiles(compiler, includes + fragments));
}

TEST(Manual, ExamplesInCxxCompile) {
    SKIP_IF_SANITIZED("it runs only the compiler");
    compile_examples(
        "cpp", {TENON_CXX_COMPILER, "-std=c++20", "-x", "c++"},
        "#include <tenon/game.hpp>\n#include <tenon/kit/physics.hpp>\n", [](const Block& block) {
            const bool is_members =
                std::ranges::any_of(lines_of(block.code), [](const std::string& line) {
                    return !line.starts_with(' ') && line.find(" override") != std::string::npos;
                });
            return is_members ? "struct Example{} : tenon::Game {{ {} {} }};\n"
                              : "void example{}(tenon::Tick& tick, tenon::Canvas& "
                                "canvas) {{ {} {} }}\n";
        });
}

TEST(Manual, ExamplesInCCompile) {
    SKIP_IF_SANITIZED("it runs only the compiler");
    compile_examples("c", {TENON_C_COMPILER, "-std=c99", "-pedantic", "-x", "c"},
                     "#include <tenon/game.h>\n", [](const Block& block) {
                         return ("\n" + block.code).find("\nstatic ") != std::string::npos
                                    ? "{1} {2}"
                                    : "tenon_status example{}(const tenon_context* context, "
                                      "tenon_canvas* canvas) {{ {} {} return tenon_ok(); }}\n";
                     });
}

TEST(Manual, ExcerptsAreInTheFilesThatTheyName) {
    for (const Block& block : all_blocks()) {
        EXPECT_THAT(block.mark, testing::AnyOf("", "file", "from", "given")) << block.place();
        if (block.mark != "from") {
            continue;
        }
        const std::string source = read_file(source_folder / block.argument);
        size_t at = 0;
        for (std::string line : lines_of(block.code)) {
            if (boost::trim(line); line != "...") {
                at = source.find(line, at);
                ASSERT_NE(at, std::string::npos) << block.place() << ": " << line;
            }
        }
    }
}

TEST(Manual, SettingsAreValid) {
    for (const Block& block : examples_in("toml")) {
        const Scratch game;
        game.write("tenon.toml", block.code);
        const Outcome read =
            run_headless(game.path(), {"--ticks", "0", "--set", "game.module=hello", "--set",
                                       "post.chain=", "--set", "backends.renderer=null", "--set",
                                       "canvas.missing=placeholder"});
        EXPECT_TRUE(read.succeeded()) << block.place();
    }
}

TEST(Manual, ReplaysPlayAndPostChainsRun) {
    const Scratch game;
    game.write("tenon.toml", "game.module = 'hello'\nwindow = {width = 64, height = 64}");
    fs::copy(sample("hello") / "assets", game / "assets");
    for (const Block& block : all_blocks()) {
        if (block.mark == "file") {
            game.write(block.argument, block.code);
        }
    }
    for (const Block& block : examples_in("json")) {
        game.write("example", block.code);
        if (has(block, "tenon_replay")) {
            EXPECT_TRUE(run_headless(game.path(), {"--replay", game / "example", "--set",
                                                   "backends.renderer=null"})
                            .succeeded())
                << block.place();
        } else if (has(block, "\"effects\"")) {
            EXPECT_TRUE(run_headless(game.path(), {"--ticks", "1", "--set", "post.chain=example"})
                            .succeeded())
                << block.place();
        } else {
            EXPECT_TRUE(nlohmann::json::accept(block.code)) << block.place();
        }
    }
}

TEST(Manual, CMakeProjectsConfigure) {
    SKIP_IF_SANITIZED("it runs only CMake");
    for (const Block& block : examples_in("cmake")) {
        const Scratch project;
        project.write("CMakeLists.txt", block.code);
        project.write("game.cpp", "");
        EXPECT_TRUE(run({"cmake", "-S", project.path(), "-B", project / "build",
                         "-DCMAKE_PREFIX_PATH=" + build_folder.string(),
                         "-DFETCHCONTENT_SOURCE_DIR_TENON=" + source_folder.string()})
                        .succeeded())
            << block.place();
    }
}

/// The names by which a link can lead to a page's headings.
Words anchors_of(const fs::path& page) {
    Words anchors;
    for (const std::string& line : lines_of(read_file(page))) {
        if (line.starts_with('#')) {
            std::string& anchor = anchors.emplace_back(lower(line.substr(line.find(' ') + 1)));
            std::ranges::replace(anchor, ' ', '-');
            std::erase_if(anchor, [](char c) { return !std::isalnum(c) && c != '-' && c != '_'; });
        }
    }
    return anchors;
}

TEST(Manual, LinksLeadToFilesAndHeadings) {
    for (const fs::path& page : pages()) {
        bool in_code = false;
        for (const std::string& line : lines_of(read_file(page))) {
            in_code ^= line.starts_with("```");
            const bool is_prose = !in_code && !line.starts_with("<!--");
            for (size_t at = 0; is_prose && (at = line.find("](", at)) != std::string::npos;) {
                at += 2;
                const std::string link = line.substr(at, line.find(')', at) - at);
                if (link.find(':') != std::string::npos ||
                    std::ranges::count(line.substr(0, at), '`') % 2 != 0) {
                    continue;
                }
                const size_t hash = link.find('#');
                const fs::path file = hash == 0 ? page : page.parent_path() / link.substr(0, hash);
                EXPECT_TRUE(fs::exists(file)) << page << ": " << link;
                if (hash != std::string::npos) {
                    EXPECT_THAT(anchors_of(file), testing::Contains(link.substr(hash + 1))) << page;
                }
            }
        }
    }
}

} // namespace
} // namespace tenon::test
