#include "core/report/version.h"

namespace quantscope {

std::string_view programVersion()
{
    return QUANTSCOPE_VERSION;
}

} // namespace quantscope
