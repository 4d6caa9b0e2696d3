// Every Go program asks Windows for bcryptprimitives.dll, which Wine 8 lacks. scripts/dist-try builds this into its own
// Wine prefix. It is in no package.
#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return RtlGenRandom(data, (ULONG)size); }
