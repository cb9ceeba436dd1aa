#pragma once

namespace quantscope {

/// The archive carries Qt and libheif with their plug-ins. This makes them load those and none of the system's, which
/// were built for other versions. Elsewhere it does nothing. Call it before other threads have started.
void useBundledPlugins();

} // namespace quantscope
