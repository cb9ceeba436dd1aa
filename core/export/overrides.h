#pragma once

#include "core/calibration/encodings.h"

namespace quantscope {

/// What an override format is made from.
struct OverrideRequest {
    const Model& model;
    const Recipe& recipe;
    const Plan& plan;
    /// Without them, the file holds precisions only.
    const Encodings* encodings = nullptr;
    bool isFromRandomData = false;
    Path path{};
};

/// A file that tells another tool how to quantize, ready to be shown or written.
struct OverrideFile {
    Path path{};
    std::string text{};
    std::size_t activations = 0;
    std::size_t parameters = 0;
    /// Where the tidied float model has to go, if the entries fit only that and not the user's file.
    Path floatModelPath{};
    std::vector<std::string> warnings{};
    /// The commands that make the other tool apply it.
    std::string nextStep{};
};

struct OverrideFormat {
    std::string name;
    std::string title;
    OverrideFile (*prepare)(const OverrideRequest&);
};

const std::vector<OverrideFormat>& overrideFormats();

/// Fails on an unknown format, or if the plan has errors.
OverrideFile prepareOverrides(const std::string& format, const OverrideRequest& request);

void writeOverrides(const Model& model, const OverrideFile& file);

} // namespace quantscope
