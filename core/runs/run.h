#pragma once

#include "core/analysis/analysis.h"
#include "core/runs/difference.h"

#include <chrono>

namespace quantscope {

struct ErrorShares;

/// Digests of the samples as the model gets them. They change with the files' contents, and not with their places.
/// One is empty if there is no such set, or if it cannot be read.
struct SampleIdentity {
    std::string calibration{};
    std::string evaluation{};

    bool operator==(const SampleIdentity&) const = default;
};

/// One finished analysis, with all that it came from.
struct Run {
    /// From 1. The number of a deleted run is not given again.
    int number = 0;
    /// What the user has typed, or else `label` in words.
    std::string name{};
    /// For another tool's file, only what Recipe::forJudging() keeps.
    Recipe recipe{};
    /// The file of another tool. It is empty if the recipe has made the model.
    Path comparedFile{};
    /// Its verdict has at least one output. Its node ids are the source graph's, and its value ids may be those of
    /// another adaptation of the model, so find tensors by their names.
    std::shared_ptr<const Analysis> analysis{};
    /// Null until they are measured.
    std::shared_ptr<const ErrorShares> shares{};
    /// The run that it started from, which may be deleted by now. It is 0 if there was none.
    int parent = 0;
    SampleIdentity samples{};
    std::chrono::system_clock::time_point date{};
    /// How long the user waited for it.
    double seconds = 0;

    DataChoice data{};
    /// What changed since the parent, or "The first run".
    Message change{};
    /// The automatic name, which says so in short.
    Message label{};
    /// Of the float model, and of the compared file.
    std::string modelFingerprint{};
    std::string comparedFingerprint{};
    /// The execution provider of Quantscope's own runtime.
    std::string provider{};
    /// Changes with the version of Quantscope, of its runtime, and of the target's file.
    std::string engine{};
    /// Otherwise its histograms, its constants and the pictures of its samples were dropped to save room.
    bool hasDetails = true;
    /// About as much memory as its analysis takes.
    std::size_t bytes = 0;
    bool isNamedByUser = false;

    const Verdict& verdict() const { return analysis->verdict; }
    bool isOfFile() const { return !comparedFile.empty(); }
    bool hasFinding(Code code) const;
    /// An empty name brings back the automatic one.
    void rename(const std::string& given);
};

/// Of their recipes, their data and their files. Another tool's file has no rules or settings to compare.
Difference differenceBetween(const Run& before, const Run& after);

/// Whether their figures were measured on the same samples.
bool haveSameSamples(const Run& one, const Run& other);
/// Why their figures do not show which is better, in whole sentences: they differ in the float model, the samples,
/// the target, or what has run the model. Empty if they may be compared.
Message whyNotComparable(const Run& one, const Run& other);
/// The same for the first of them and the first other one that may not be compared with it.
Message whyNotComparable(const std::vector<const Run*>& runs);

/// The recipe that shows this run again. For another tool's file, that is the present one with the file's target and
/// roles. The present goals stay, if there are any and they suit the run.
Recipe recipeToRestore(const Run& run, Recipe present);

/// Sets the run's parent, its change and its name. `parent` may be null.
void describeRun(Run& run, const Run* parent);

} // namespace quantscope
