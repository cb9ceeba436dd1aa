#pragma once

// What the core and quantscope-runner tell each other. Each message is a JSON object in the binary form CBOR, and each
// request gets one answer. An answer with the key "error" says that the runtime has refused.
//
// The first request loads a model:
//     library, model     The paths of ONNX Runtime and of the model
//     provider, plug_in  A provider's name and its library. Both are empty for the CPU
//     options            The provider's options
//     optimized          If present, the graph that the runtime would execute is written to this path
// Its answer:
//     version            Of the runtime
//     parts              For each part of the model, its "provider" and the names of its "nodes"
//
// Every later request runs it:
//     inputs             Tensors by name
//     outputs            The names of the tensors to return
// Its answer:
//     outputs            Those tensors, with null for what is no tensor of numbers
//     milliseconds       How long the run has taken
//
// A tensor has ONNX's number for its "type", its "dims" and its "bytes".

#include <nlohmann/json.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace quantscope::protocol {

using Object = nlohmann::json;

inline std::string encoded(const Object& message)
{
    std::string bytes;
    Object::to_cbor(message, bytes);
    return bytes;
}

inline Object decoded(std::string_view bytes)
{
    return Object::from_cbor(bytes);
}

inline Object tensor(int type, const std::vector<std::int64_t>& dims, std::string_view bytes)
{
    return {{"type", type}, {"dims", dims}, {"bytes", Object::binary({bytes.begin(), bytes.end()})}};
}

} // namespace quantscope::protocol
