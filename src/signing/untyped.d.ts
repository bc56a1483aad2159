declare module 'make-fetch-happen' {
  interface Options {
    headers?: Record<string, string>;
    redirect?: 'follow' | 'error';
    retry: { retries: number };
    timeout: number;
  }
  interface Response {
    ok: boolean;
    status: number;
    buffer(): Promise<Buffer<ArrayBuffer>>;
  }
  export default function fetch(url: string, options: Options): Promise<Response>;
}

declare module 'snappyjs' {
  export function uncompress(compressed: Uint8Array, maxLength: number): Uint8Array;
}
