@t = internal addrspace(4) constant [4 x i32] [i32 1, i32 2, i32 3, i32 4]
define amdgpu_kernel void @k(ptr addrspace(1) %o, i32 %i) {
  %p = getelementptr [4 x i32], ptr addrspace(4) @t, i32 0, i32 %i
  %v = load i32, ptr addrspace(4) %p
  store i32 %v, ptr addrspace(1) %o
  ret void
}
