#pragma once

namespace quantscope {

/// That of ONNX Runtime's own operators.
inline constexpr const char* runtimeDomain = "com.microsoft";

} // namespace quantscope
