// Archives of named fields, as a reload or a crash hands them over.

#include "fuzz/harness.hpp"
#include "fuzz/specimen.hpp"

namespace tenon::fuzz {

std::vector<std::string> seeds() {
    host::ArchiveWriter with_defaults(Specimen::handles());
    with_defaults.note_defaults(Specimen().describe());
    return {Specimen().stored(), Specimen::played().stored(),
            Specimen::played().stored(std::move(with_defaults))};
}

void read(std::string_view bytes) {
    const std::string archive = Specimen::restored(bytes).stored();
    expect(Specimen::restored(archive).stored() == archive, "what was restored comes back whole");
}

} // namespace tenon::fuzz
